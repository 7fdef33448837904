stays: shadow
pivots: {worm hat: [126, 122], all: [100, 184]}
stories:
  # A worm looks out, and lifts his hat.
  - worm hat:
      - {size: 0.1, show: 1}
      - {time: 0.35, size: 1, sound: toy/squeak}
      - {at: 1.9, time: 0.3, size: 0.1, sound: toy/shrink}
      - {show: 0}
    hat: [{at: 0.6, time: 1, y: -22, turn: 12, times: 1, sound: toy/hello}]
  # He eats it up, and it grows back.
  - apple:
      - {at: 0.1, becomes: bitten, sound: toy/munch, effect: dust}
      - {time: 0.6, wide: 1.05, times: 3}
      - {becomes: core, sound: toy/munch, effect: dust}
      - {time: 0.9, wide: 1.05, times: 3}
      - {becomes: apple, size: 0.4, sound: toy/magic, effect: sparkle}
      - {time: 0.3, size: 1}
    hole: [{show: 0}, {at: 1.8, show: 1}]
