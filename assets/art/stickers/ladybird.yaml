pivots: {left right: [112, 88]}
stories:
  - left: [{time: 1.4, turn: 35, times: 5}]
    right: [{time: 1.4, turn: -35, times: 5}]
    all: [{time: 1.4, y: -70, times: 1, sound: toy/flutter}]
    paper: [{time: 0.15, show: 0}]
