# yaml-language-server: $schema=./scenario.schema.json
description: Which LCR strategy is best?
game: lcr
seed: 42
games: 10M
players: 4
chips: 3
strategy: never   # What the rest of the table plays: the classic game.

# Seat 1 plays each of these in turn, on the same dice.
compare:
  - never
  - always
  - random
  - threshold     # Reverses with 5 chips or more.
  - finisher      # Reverses when one opponent is left.
  - optimal       # The best reply to the other seats, solved exactly.
  # Your own: a condition, and if you like a chance.
  - { name: cautious, when: chips >= 4 and left + right >= 2 }
