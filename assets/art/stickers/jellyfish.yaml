pivots: {legs: [112, 112], bell: [112, 112]}
stories:
  - bell: [{time: 1.6, wide: 0.85, tall: 1.12, times: 2}]
    legs: [{time: 1.6, turn: 10, shakes: 2}]
    all: [{time: 1.6, y: -60, times: 1, sound: toy/glow, effect: toys/bubble}]
    paper: [{time: 0.15, show: 0}]
