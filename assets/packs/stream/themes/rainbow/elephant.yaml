waterline: 182
stays: ripple rainbow
blink: {face: shut}
pivots:
  all: [94, 170]
  left: [66, 104]
  right: [122, 104]
  spray: [52, 66]
  rainbow: [100, 100]
  umbrella: [142, 156]
  fish: [52, 40]
  ripple: [100, 180]
stories:
  # It sprays a rainbow of its own.
  - trunk: [{time: 0.6, y: 8, times: 1, sound: toy/slurp}, {becomes: raised, sound: toy/elephant}]
    spray:
      - {at: 0.6, size: 0.1, show: 1}
      - {time: 0.3, size: 1.1, sound: splash}
      - {time: 1.5, tall: 1.25, times: 5, sound: toy/rain}
      - {time: 0.2, size: 0.1}
    rainbow: [{at: 1.1, size: 0.4}, {time: 0.8, size: 1.45, show: 1, sound: toy/harp, effect: sparkle}, {time: 1.2}]
    face: [{at: 0.7, becomes: laughing}]
  # Something is stuck in its trunk.
  - trunk: [{time: 0.9, x: 4, shakes: 5, sound: toy/hmm}, {becomes: raised}]
    all: [{at: 0.7, time: 0.6, tall: 1.15, sound: toy/sneeze}, {time: 0.15, tall: 1}]
    fish:
      - {at: 1.35, y: 24, show: 1}
      - {time: 0.7, x: 96, y: -34, hop: 70, turn: 360, ease: even, sound: toy/pop}
      - {time: 0.7, x: 170, y: 190, hop: 110, turn: 800, ease: even, sound: toy/boing}
      - {sound: plop, effect: splash}
    umbrella: [{at: 2.05, time: 0.3, y: 10, times: 1}]
    face: [{becomes: shut}, {at: 1.4, becomes: amazed}]
  # It flaps its ears, and very nearly flies.
  - left: [{time: 2, turn: 40, wide: 1.4, times: 7, sound: toy/flutter}]
    right: [{time: 2, turn: -40, wide: 1.4, times: 7}]
    all: [{at: 0.3, time: 1.5, y: -75, sound: toy/whee}, {at: 2.2, time: 0.25, y: 30, ease: in}, {time: 0.5, y: 0}]
    face: [{becomes: laughing}, {at: 2, becomes: amazed}]
    ripple: [{at: 2.4, sound: splash, effect: splash}]
