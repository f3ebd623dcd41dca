description: Twelve bets, ten of which read the money
game: craps
bankroll: 3000
strategy:
  - pass $10
  - odds pass 2x
  - { bet: place 4 5 6 8 9 10, amount: "if(shooter_net > 0, 15, 30)", when: net > -1000 }
  - { bet: hard 4 6 8 10 $5, when: rail > 2000 }
