# yaml-language-server: $schema=./scenario.schema.json
description: What does the house keep of a pass-line bet?
game: craps   # With no strategy, each game is one pass-line decision.
seed: 42      # Any text. Leave it out for fresh dice every time.
games: 10M    # Also 250k, 2B, 1e7 or 10,000,000.

# To say how exact you want it, and let dicelab find how many games that takes:
# precision: 0.01%
