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
  vars:
    step:                     # D'Alembert: up a unit after a loss, down after a win.
      start: 1
      next: max(1, step + lost("pass") - won("pass"))
  bets:
    - bet: pass
      amount: step * unit     # An expression. The unit is $10 unless you set it.
    - odds pass 2x            # A plain rule keeps the bet up whenever it can be made.
    - bet: place 6 $30        # Groups work too: place 6 8 $12, inside $44, across.
      onWin: [$18, $12]       # One move for each win. Also press, power-press, collect, down.
      when: point
      except: point
