pivots: {leaves: [112, 104]}
stories:
  - leaves: [{time: 1.3, turn: 360, sound: toy/magic, effect: sparkle}]
    paper: [{time: 0.15, show: 0}]
