waterline: 182
stays: ripple
blink: {face: shut}
pivots: {all: [100, 180], goat: [104, 46], nose: [100, 117], arm: [150, 176], posy: [178, 120], ripple: [100, 180]}
stories:
  # The troll roars. The goat answers, and the troll hides.
  - all:
      - {time: 0.9, size: 1.2, times: 1, sound: toy/roar}
      - {at: 1.6, time: 0.2, y: 70, sound: plop}
      - {time: 1, x: 4, shakes: 6}
      - {time: 0.5, y: 0, sound: toy/giggle}
    face: [{becomes: laughing}, {at: 1.3, becomes: amazed}, {at: 2.9, becomes: laughing}]
    goat: [{at: 1, time: 0.7, size: 1.5, turn: -15, times: 1, sound: toy/goat}]
    ripple: [{at: 1.7, effect: splash}]
  # Trip, trap: the goat bounces on the troll's nose.
  - goat:
      - {time: 0.5, y: 42, hop: 50, sound: toy/goat}
      - {time: 0.6, hop: 90, ease: even, sound: toy/horn}
      - {time: 0.6, hop: 110, ease: even, sound: toy/horn}
      - {time: 0.9, y: 0, hop: 100, turn: 360, ease: even, sound: toy/boing}
    nose:
      - {at: 0.4, time: 0.25, wide: 1.8, tall: 0.6, times: 1}
      - {at: 1, time: 0.25, wide: 1.8, tall: 0.6, times: 1}
      - {at: 1.6, time: 0.3, wide: 2.2, tall: 0.6, times: 1}
    face: [{at: 0.4, becomes: amazed}, {at: 2.4, becomes: laughing}]
  # The troll brings flowers, and the goat eats them.
  - posy: [{size: 0.2, show: 1}, {time: 0.5, size: 1.2, sound: toy/bloom}, {at: 1.4, time: 0.9, size: 0.1, show: 0}]
    goat:
      - {at: 0.7, time: 0.5, x: 40, y: 34, wide: -1, hop: 30}
      - {time: 1.1, turn: 16, times: 4, sound: toy/munch}
      - {time: 0.5, x: 0, y: 0, wide: 1, hop: 40, sound: toy/kiss, effect: toys/heart}
    face: [{at: 1.3, becomes: amazed}, {at: 2.6, becomes: laughing}]
