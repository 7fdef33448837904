pivots: {trunk: [162, 108], ear: [124, 96]}
stories:
  - trunk: [{time: 1.1, turn: -22, times: 1, sound: toy/horn, effect: splash}]
    ear: [{time: 1.1, wide: 0.6, times: 3}]
    paper: [{time: 0.15, show: 0}]
