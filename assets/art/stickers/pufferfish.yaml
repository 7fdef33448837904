pivots: {tail: [62, 112]}
stories:
  - all:
      - {time: 0.5, size: 1.6, sound: toy/inflate}
      - {at: 1, time: 0.6, size: 1, turn: 360, sound: toy/deflate, effect: toys/bubble}
    tail: [{time: 1, turn: 16, shakes: 3}]
    paper: [{time: 0.15, show: 0}]
