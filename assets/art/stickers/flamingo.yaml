pivots: {head: [134, 116], wing: [116, 110]}
stories:
  - head: [{time: 1.2, turn: 34, times: 2, sound: toy/heron}]
    wing: [{time: 1.2, turn: 30, times: 4}]
    paper: [{time: 0.15, show: 0}]
