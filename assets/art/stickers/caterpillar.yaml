pivots: {head: [162, 132]}
stories:
  - one three: [{time: 1.2, y: -22, times: 3, sound: toy/munch}]
    two four: [{at: 0.2, time: 1.2, y: -22, times: 3}]
    head: [{time: 1.4, turn: 10, shakes: 2}]
    paper: [{time: 0.15, show: 0}]
