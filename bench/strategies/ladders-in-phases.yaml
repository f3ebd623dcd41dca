game: craps
stop: { rolls: 200 }
strategy:
  reset: shooter
  phases:
    - bets: ["inside $44, press twice, then collect"]
      until: phase_wins >= 4
    - bets: ["place 6 8 $12 when net > -300"]
measures:
  ever_100_up: peak >= 100
