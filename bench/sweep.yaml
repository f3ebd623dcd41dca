game: craps
games: 100
bankroll: 500
params: { base: 10, size: 2 }
strategy: [pass base, odds pass base * size, place 6 $12, place 8 $12]
stop: { win: 200, loss: 500, rolls: 200 }
sweep: { params.base: 5..50 by 5, params.size: 0..3, stop.loss: 20..500 by 20 }
