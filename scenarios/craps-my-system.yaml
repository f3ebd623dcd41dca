# yaml-language-server: $schema=./scenario.schema.json
description: A betting system to start your own from
game: craps
seed: 42
games: 200k
bankroll: 500
stop: { shooters: 10, win: 200, loss: 300 }   # The first that is met ends the betting.

# A strategy says what should be on the table before each roll.
strategy:
  name: my-system
  bets:
    - pass $10, dalembert     # Up $10 after a loss, and down $10 after a win.
    - odds pass 2x            # A plain rule keeps the bet up whenever it can be made.
    # Groups work too: place 6 8 $12, inside $44, across. Other moves: press twice, collect, come down.
    - place 6 $30 while a point is on, but not on the point, after a win go to $18, then go to $12
