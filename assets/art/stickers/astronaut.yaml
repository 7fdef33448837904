pivots: {arm: [140, 128]}
stories:
  - all:
      - {time: 2, y: -60, turn: 360, sound: toy/radio}
      - {time: 0.6, y: 0}
    paper: [{time: 0.15, show: 0}]
  - arm: [{time: 1, turn: 25, shakes: 3, sound: toy/hello, effect: sparkle}]
    paper: [{time: 0.15, show: 0}]
