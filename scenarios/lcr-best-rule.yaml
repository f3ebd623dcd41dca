# yaml-language-server: $schema=./scenario.schema.json
description: Which simple rule for reversing holds up best, whatever the others do?
game: lcr
seed: 42
games: 2M
chips: 3

# As it is written, this is "left + right >= holders".
params: { on_right: 1, on_richest: 0, on_holders: 1, extra: 0 }
players:
  - name: Ada
    strategy: { when: left + on_right * right + extra >= on_richest * richest + on_holders * holders }
  - Bo
  - Cy
  - Di

# "dicelab search" finds the best of these by the headline…
headline: win_rate_by_player Ada
sweep: { params.on_right: 0..3, params.on_richest: 0..2, params.on_holders: 0..2, params.extra: -2..3 }

# …at its worst, against three opponents who all play one of these.
worstCase:
  strategy: [always, { name: neighbours, when: left + right >= richest }, optimal]
