# yaml-language-server: $schema=./scenario.schema.json
description: Which craps bets cost the least, dollar for dollar?
game: craps
seed: 42
headline: expected_edge   # The share of each dollar wagered, whatever the stake.
games: 500k       # Sessions of ten shooters, for each bet.

# Try other house rules, such as --set table.commission=up-front or --set table.field.12=2.
# A bet stands for its twins: place 6 for place 8, hard 4 for hard 10, small for tall.
# "dicelab list bets" has the edge on every number.
sweep:
  strategy:
    - pass $10
    - dont-pass $10
    - come $10
    - dont-come $10
    - { name: pass with odds, bets: [pass $10, odds pass max] }
    - { name: dont-pass with odds, bets: [dont-pass $10, odds dont-pass max] }
    - { name: come with odds, bets: [come $10, odds come max] }
    - { name: dont-come with odds, bets: [dont-come $10, odds dont-come max] }
    - place 4 $10
    - place 5 $10
    - place 6 $12
    - buy 4 $20
    - buy 5 $20
    - buy 6 $20
    - lay 4 $40
    - lay 5 $30
    - lay 6 $24
    - place-to-lose 6 $10
    - put 6 $10
    - big 6 $10
    - hard 4 $5
    - hard 6 $5
    - field $10
    - any-seven $5
    - any-craps $5
    - two $1
    - three $1
    - yo $1
    - twelve $1
    - hop 2-3 $1
    - hop 3-3 $1
    - horn $4
    - horn-high 11 $5
    - world $5
    - c-and-e $2
    - fire $1
    - small $1
    - tall $1
    - all $1
    - repeater 5 $1
