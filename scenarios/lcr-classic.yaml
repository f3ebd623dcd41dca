# yaml-language-server: $schema=./scenario.schema.json
description: The game in the box. Who wins, and how long does it take?
game: lcr
seed: 42
games: 2M
reverse: false        # No choices: the dice decide everything.
chips: 3
stake: 1              # Dollars a chip.
secondsPerThrow: 10
first: 1
players: [Ada, Bo, Cy, Di, Eve]
