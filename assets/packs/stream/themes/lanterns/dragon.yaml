waterline: 180
stays: ripple pink yellow teal
bob: 3
blink: {face: shut}
pivots:
  all: [110, 170]
  head: [60, 90]
  face: [60, 90]
  flame: [96, 80]
  panda: [122, 122]
  red: [112, 36]
  gold: [155, 40]
  pink: [100, 60]
  yellow: [100, 60]
  teal: [100, 60]
  ripple: [100, 178]
stories:
  # The dragon sneezes fireworks.
  - head face: [{time: 0.6, turn: 45}, {time: 1.6, turn: 60, times: 3}]
    face: [{becomes: shut, sound: toy/sneeze}, {at: 1, becomes: laughing}]
    pink:
      - {at: 0.7, x: -90, y: -70, size: 0.1, show: 1}
      - {time: 0.7, size: 1.4, ease: out, sound: toy/firework}
      - {time: 0.5, show: 0}
    yellow:
      - {at: 1.2, x: 10, y: -100, size: 0.1, show: 1}
      - {time: 0.7, size: 1.2, ease: out, sound: toy/pop}
      - {time: 0.5, show: 0}
    teal:
      - {at: 1.7, x: 100, y: -60, size: 0.1, show: 1}
      - {time: 0.7, size: 1.5, ease: out, sound: toy/firework}
      - {time: 0.5, show: 0}
    panda: [{at: 1, time: 1.6, y: -20, times: 4, sound: toy/cheer}]
  # One puff of fire, and the boat shoots backwards without the panda.
  - flame:
      - {at: 0.3, x: -88, size: 0.1, show: 1}
      - {time: 0.2, size: 1, sound: toy/roar}
      - {time: 0.7, tall: 1.3, times: 4}
      - {time: 0.2, size: 0.1, show: 0}
    all: [{at: 0.4, time: 0.7, x: 90, ease: out}, {at: 1.7, time: 0.6, x: 0}]
    panda:
      - {at: 0.4, time: 0.7, x: -90, y: -70, ease: out}
      - {time: 0.6, turn: 20, shakes: 3, sound: toy/whee}
      - {time: 0.6, x: 0, y: 0}
      - {time: 0.3, hop: 16, sound: toy/boing}
    face: [{at: 0.4, becomes: amazed}, {at: 2.3, becomes: laughing}]
  # The panda rings the lanterns with its head.
  - panda:
      - {time: 0.6, x: -8, y: -34, times: 1}
      - {time: 0.6, x: 22, y: -22, times: 1}
      - {time: 0.9, hop: 60, turn: 360}
    red: [{at: 0.3, time: 2, turn: 30, shakes: 3, sound: bell-red, effect: toys/note}]
    gold: [{at: 0.9, time: 1.6, turn: -30, shakes: 3, sound: bell-yellow, effect: toys/note}]
    face: [{becomes: laughing}, {at: 1.6, sound: toy/chime}]
