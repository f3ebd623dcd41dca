description: Twelve bets whose amount is a variable that reads the rail
game: craps
bankroll: 5000
strategy:
  vars: { share: { start: 10, next: rail / 500 } }
  bets:
    - { bet: place 4 5 6 8 9 10, amount: share, proper: true }
    - { bet: hard 4 6 8 10, amount: share, proper: true }
    - { bet: field, amount: share, proper: true }
    - { bet: pass, amount: share, proper: true }
