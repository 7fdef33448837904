pivots: {petals: [112, 152], pad: [112, 172]}
stories:
  - petals: [{time: 1.2, size: 1.22, times: 2, sound: toy/bloom, effect: sparkle}]
    pad: [{effect: rings}]
    heart: [{time: 1.2, y: -14, times: 2}]
    paper: [{time: 0.15, show: 0}]
