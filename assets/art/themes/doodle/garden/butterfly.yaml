bob: 6
pivots: {all wings: [100, 88]}
stories:
  # It flutters about.
  - all:
      - {time: 0.6, x: -80, y: -50, turn: -25, sound: toy/flutter}
      - {time: 0.7, x: 70, y: -90, turn: 25}
      - {time: 0.6, x: 60, y: 30, turn: 10, sound: toy/twinkle}
      - {time: 0.5, x: 0, y: 0, turn: 0}
    wings: [{time: 2.4, wide: 0.2, times: 9}]
  # It folds its wings, and opens them in a new colour.
  - wings:
      - {time: 0.4, wide: 0.05}
      - {becomes: blue, sound: toy/magic, effect: sparkle}
      - {time: 0.4, wide: 1.2, tall: 1.2}
      - {time: 0.9}
      - {time: 0.3, wide: 0.05}
      - {becomes: wings}
      - {time: 0.3, wide: 1, tall: 1}
