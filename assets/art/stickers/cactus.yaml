pivots: {flower: [124, 38], plant: [112, 158]}
stories:
  - flower: [{time: 1, size: 1.8, turn: 72, times: 1, sound: toy/bloom}]
    plant: [{time: 1, turn: 9, shakes: 3}]
    paper: [{time: 0.15, show: 0}]
