# yaml-language-server: $schema=./scenario.schema.json
description: How do players, chips and wilds change LCR?
game: lcr
seed: 42
games: 1M         # For each variant.

# Every combination is a variant: 6 × 3 × 2 = 36, all on the same dice.
sweep:
  players: [3, 4, 5, 6, 8, 10]
  chips: [3, 4, 5]
  wilds: [false, true]
