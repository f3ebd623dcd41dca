description: Reads shooter_net
game: craps
bankroll: 500
table: { min: 10, max: 2000 }
strategy:
  - { bet: place 6, amount: "if(shooter_net > 0, 12, 30)" }
  - { bet: place 8, amount: "if(shooter_net > 0, 12, 30)" }
