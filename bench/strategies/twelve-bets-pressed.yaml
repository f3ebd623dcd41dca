description: Twelve bets on 24 spots, with presses, a variable and all three names for money
game: craps
bankroll: 5000
strategy:
  vars: { peak: { start: 0, next: "max(peak, net)" } }
  bets:
    - pass $10
    - odds pass 2x
    - { bet: come $10, when: net > peak - 200 }
    - odds come 2x
    - { bet: place 4 5 6 8 9 10, amount: "if(shooter_net > 0, 15, 30)", onWin: [press, collect] }
    - { bet: field $5, when: rail > 4000 }
    - hard 8 $1
