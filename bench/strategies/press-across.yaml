description: Six ladders at once
game: craps
bankroll: 2000
table: { min: 15, max: 5000 }
stop: { rolls: 400 }
strategy:
  - { bet: buy 4, amount: [25, 25, 50, 50, 100, 100, 200, 200, 400] }
  - { bet: place 5, amount: [15, 15, 35, 35, 75, 75, 150, 150, 300] }
  - { bet: place 6, amount: [18, 18, 42, 42, 90, 90, 180, 180, 420] }
  - { bet: place 8, amount: [18, 18, 42, 42, 90, 90, 180, 180, 420] }
  - { bet: place 9, amount: [15, 15, 35, 35, 75, 75, 150, 150, 300] }
  - { bet: buy 10, amount: [25, 25, 50, 50, 100, 100, 200, 200, 400] }
