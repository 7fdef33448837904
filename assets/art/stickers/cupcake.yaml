pivots: {flame: [112, 46]}
stories:
  - flame:
      - {time: 0.3, turn: 40, size: 0, sound: toy/puff, effect: puff}
      - {at: 1.1, time: 0.3, turn: 0, size: 1, sound: toy/ta-da, effect: sparkle}
    paper: [{time: 0.15, show: 0}]
