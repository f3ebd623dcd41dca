description: Stakes that are seldom the same twice
game: craps
bankroll: 1000
table: { chip: 0.01 }
strategy: [pass rail / 20, odds pass 2x]
