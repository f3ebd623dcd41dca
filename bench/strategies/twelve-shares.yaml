description: Twelve bets, each a share of what the one before left on the rail
game: craps
bankroll: 5000
strategy:
  - { bet: place 4 5 6 8 9 10, amount: rail / 200, proper: true }
  - { bet: hard 4 6 8 10, amount: rail / 1000, proper: true }
  - { bet: field, amount: rail / 300, proper: true }
  - { bet: pass, amount: rail / 100, proper: true }
