game: craps
stop: { rolls: 200 }
table: { max: 500 }
strategy:
  - { bet: field $5, onLoss: [$10, $20, $40] }
  - pass $10, martingale
  - sharp-shooter $1
