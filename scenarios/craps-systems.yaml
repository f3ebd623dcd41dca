# yaml-language-server: $schema=./scenario.schema.json
description: What do well-known systems cost, and what do they do to $500?
game: craps
seed: 42
games: 500k       # Sessions: one stay at the table each.
bankroll: 500
unit: 10          # Presets scale with this.
table: { min: 10, max: 1000 }
stop: { shooters: 10 }

# Each plays the same dice. "dicelab list NAME" prints a preset's source.
compare: [pass, pass-odds, three-point-molly, iron-cross, martingale, paroli]
