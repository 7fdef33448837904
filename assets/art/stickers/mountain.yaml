pivots: {flag: [108, 38]}
stories:
  - flag: [{time: 1.2, wide: 0.6, times: 4, sound: toy/ta-da, effect: sparkle}]
    cloud: [{time: 1.2, x: 26, times: 1}]
    paper: [{time: 0.15, show: 0}]
