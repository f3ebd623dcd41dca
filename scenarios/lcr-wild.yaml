# yaml-language-server: $schema=./scenario.schema.json
description: The shop-bought LCR Wild. Who wins, and how long does it take?
game: lcr
seed: 42
games: 2M
reverse: false
wilds: true           # A wild takes a chip from anyone.
threeWilds: pot       # Three take the pot, and play goes on.
wildTarget: richest   # Or poorest, left or right.
stake: 1
first: 1
players: [Ada, Bo, Cy, Di, Eve]
