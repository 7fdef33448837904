pivots: {petals face: [112, 88], leaves: [112, 192]}
stories:
  - petals: [{time: 1.4, turn: 120, sound: toy/bloom}]
    leaves: [{time: 1.4, tall: 1.3, times: 3}]
    face: [{time: 1.4, turn: 12, shakes: 2, effect: toys/heart}]
    paper: [{time: 0.15, show: 0}]
