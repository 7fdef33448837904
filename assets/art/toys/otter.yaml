waterline: 174
stays: ripple
bob: 3
blink: {eyes: shut}
pivots: {all: [100, 140], starfish: [90, 108], tail: [44, 140], ripple: [100, 170]}
stories:
  # It juggles its starfish.
  - starfish:
      - {time: 0.6, hop: 110, turn: 360, sound: toy/otter}
      - {time: 0.8, hop: 190, turn: 1080, sound: toy/whee}
      - {time: 0.3, size: 1.2, times: 1, effect: sparkle}
    tail: [{time: 1.6, turn: 30, shakes: 4}]
    all: [{time: 1.4, y: 8, times: 2}]
  # It rolls over in the water, and shakes itself dry.
  - all: [{time: 1, turn: -360, sound: splash}, {time: 0.7, turn: -352, shakes: 5, sound: toy/giggle}]
    eyes: [{becomes: shut}, {at: 1.5, becomes: eyes}]
    ripple: [{at: 0.2, effect: splash}, {at: 1, effect: rings}]
