pivots: {arms: [112, 122]}
stories:
  - arms: [{time: 1.2, wide: 1.2, tall: 0.8, times: 3}]
    all: [{time: 1.2, y: -50, times: 1, sound: toy/bubbles, effect: toys/bubble}]
    paper: [{time: 0.15, show: 0}]
