# yaml-language-server: $schema=./scenario.schema.json
description: Which LCR strategy holds up whatever the others do?
game: lcr
seed: 42
games: 1M
players: 4
chips: 3

# Seat 1 plays each of these in turn…
compare:
  - never
  - always
  - random
  - threshold
  - finisher
  - { name: leader, when: chips >= richest + 2 and left + right >= 1 }
  - { name: neighbours, when: left + right >= richest }
  - optimal       # The best reply; against optimal opponents, an equilibrium.

# …against three opponents who all play each of these.
sweep:
  strategy:
    - never
    - always
    - random
    - threshold
    - finisher
    - { name: leader, when: chips >= richest + 2 and left + right >= 1 }
    - { name: neighbours, when: left + right >= richest }
    - optimal
