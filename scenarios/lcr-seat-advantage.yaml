# yaml-language-server: $schema=./scenario.schema.json
description: Does it matter where you sit in LCR?
game: lcr
seed: 42
games: 10M
chips: 3          # 1 to 20.
wilds: false
first: 1          # Ada always starts, so a seat is also a position. The default is random.

# A number, or a list in the order of play. A player can also be
# { name: Ada, strategy: finisher, wildTarget: poorest, human: true }.
players: [Ada, Bo, Cy, Di, Eve]
