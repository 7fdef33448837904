pivots: {tail: [104, 148]}
stories:
  - all: [{time: 1.8, x: 30, y: -70, turn: 14, times: 1, sound: toy/wind}]
    tail: [{time: 1.8, turn: 14, shakes: 3}]
    paper: [{time: 0.15, show: 0}]
