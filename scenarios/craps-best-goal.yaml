# yaml-language-server: $schema=./scenario.schema.json
description: Which stakes and limits give me the best chance to leave $200 up?
game: craps
seed: 42
games: 200k
bankroll: 500
params: { base: 10, size: 2 }   # The line bet, and the multiple of odds.
strategy: [pass base, odds pass base * size]
stop: { win: 200, loss: 500, hours: 3 }

# "dicelab search" finds the best of these by the headline.
headline: goal_kept_rate
sweep: { params.base: 5..100 by 5, params.size: 0..3, stop.loss: 100..500 by 50 }
