description: Twelve bets, each with a formula of its own wins and the money, under a condition on the money
game: craps
bankroll: 5000
strategy:
  - { bet: place 4 5 6 8 9 10, amount: "5 + wins + floor(max(0, net) / 100)", when: rail + net > 2000 }
  - { bet: hard 4 6 8 10, amount: "5 + wins + floor(max(0, net) / 100)", when: rail + net > 2000 }
  - { bet: field, amount: "5 + wins + floor(max(0, net) / 100)", when: rail + net > 2000 }
  - { bet: pass, amount: "5 + wins + floor(max(0, net) / 100)", when: rail + net > 2000 }
