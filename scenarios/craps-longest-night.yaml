# yaml-language-server: $schema=./scenario.schema.json
description: How do I make $200 last at a $15 table, and still have a fair chance to leave ahead?
game: craps
seed: 42
games: 200k
bankroll: 200
table: { min: 15 }
stop: { hours: 8, win: 200 }
params: { base: 15, size: 1 }

measures: { Hours played: hours }
headline: Hours played
require: ahead_rate >= 40%

# "dicelab search" tries each of these systems at each of the swept values.
compare:
  - { name: pass, bets: [pass base, odds pass base * size] }
  - { name: don't pass, bets: [dont-pass base, odds dont-pass base * size] }
  - { name: pass and one come bet, bets: [pass base, come base when comes < 1, odds pass base * size] }
sweep: { params.base: 15..25 by 5, params.size: 0..3, stop.win: 50..500 by 25 }
