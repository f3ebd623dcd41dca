# yaml-language-server: $schema=./scenario.schema.json
description: How much should I bring for four hours at a $10 table?
game: craps
seed: 42
games: 500k
table: { min: 10, rollsPerHour: 100 }
stop: { hours: 4 }

# With no bankroll, each session notes the most that it was ever out of pocket.
headline: bankroll_needed 0.95    # Enough for 19 sessions of 20. Also 0.5, 0.9 or 0.99.
compare: [pass, pass-odds, place-6-8, three-point-molly, iron-cross]

# For the risk that goes with the money you have, remove the headline and add:
# sweep: { bankroll: [200, 300, 500, 1000] }
