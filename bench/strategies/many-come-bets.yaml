description: Has far more table states than a kernel remembers
game: craps
compare:
  - { name: a, bets: [pass, odds pass, { bet: come, amount: [10, 15, 20] }, odds come, dont-come $10] }
  - { name: b, bets: [pass, odds pass, { bet: come, amount: [10, 15, 25] }, odds come, dont-come $10] }
  - { name: c, bets: [pass, odds pass, { bet: come, amount: [10, 20, 30] }, odds come, dont-come $10] }
  - { name: d, bets: [pass, odds pass, { bet: come, amount: [10, 20, 40] }, odds come, dont-come $10] }
