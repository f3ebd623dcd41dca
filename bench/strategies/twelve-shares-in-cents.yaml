description: Twelve shares of the rail that are not rounded to chips, so that every stake changes on every roll
game: craps
bankroll: 5000
table: { chip: 0.01 }
strategy:
  - { bet: place 4 5 6 8 9 10, amount: rail / 200 }
  - { bet: hard 4 6 8 10, amount: rail / 1000 }
  - { bet: field, amount: rail / 300 }
  - { bet: pass, amount: rail / 100 }
