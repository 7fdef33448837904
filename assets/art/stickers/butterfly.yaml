stories:
  - wings: [{time: 1.6, wide: 0.3, times: 5}]
    all: [{time: 1.6, y: -70, turn: 14, times: 1, sound: toy/flutter}]
    paper: [{time: 0.15, show: 0}]
