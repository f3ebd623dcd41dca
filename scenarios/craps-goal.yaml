# yaml-language-server: $schema=./scenario.schema.json
description: To double $100, should I bet boldly or timidly?
game: craps
seed: 42
games: 200k
bankroll: 100
table: { min: 5 }
stop: { win: 100 }    # A goal makes the chance to leave with it the headline.

compare:
  - { name: timid, bets: [pass $5] }
  - { name: steady, bets: [pass $25] }
  - { name: bold, bets: [{ bet: pass, amount: "min(rail, 100 - net)" }] }
  - optimal           # The best line bets and odds. "dicelab exact craps-goal" says how to play it.
