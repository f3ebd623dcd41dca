# yaml-language-server: $schema=./scenario.schema.json
description: What do house rules do to the length of a game, and to its fairness?
game: lcr
seed: 42
games: 1M
players: 4
reverse: false
wilds: true

sweep:
  threeWilds: [win, pot, rob]
  lastRoll: [false, true]
