description: A variable that reads the net
game: craps
bankroll: 1000
strategy:
  vars: { peak: { start: 0, next: "max(peak, net)" } }
  bets:
    - { bet: pass $10, when: net > peak - 200 }
    - odds pass 2x
    - { bet: place 6 8 $12, when: net > peak - 100 }
