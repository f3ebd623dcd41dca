# yaml-language-server: $schema=./scenario.schema.json
description: If I could throw fewer sevens, how few would it take to break even?
game: craps
seed: 42
games: 50k

# The sevens-to-rolls ratio: one 7 in so many rolls. Fair dice have 6.
# "dicelab rolls FILE" measures yours from a log.
sweep:
  dice.srr: [6, 6.1, 6.2, 6.4, 6.6, 7]

# To keep the come-out fair, where a 7 wins, add:
# dice: { comeOut: fair }

compare:
  - pass
  - pass-odds
  - place-6-8
  - inside $22
  - field $10
