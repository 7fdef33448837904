pivots: {ladder: [34, 88], lamp: [164, 74]}
stories:
  - ladder: [{time: 1.6, turn: -42, times: 1}]
    lamp: [{time: 1.6, size: 1.5, times: 3, sound: toy/bell}]
    paper: [{time: 0.15, show: 0}]
