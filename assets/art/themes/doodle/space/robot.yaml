stays: shadow
pivots: {all: [100, 184], left-arm: [62, 108], right-arm: [138, 108], head face: [100, 62]}
blink: {face: glad}
stories:
  # It dances.
  - all: [{time: 1.8, turn: 10, shakes: 3, sound: toy/robot, effect: toys/note}]
    left-arm: [{time: 1.8, turn: 140, times: 3}]
    right-arm: [{turn: 0}, {at: 0.3, time: 1.5, turn: -140, times: 3, sound: toy/robot}]
    face: [{becomes: glad}]
  # Its head pops off on a spring.
  - head face:
      - {time: 0.2, y: -70, ease: out, sound: toy/boing}
      - {time: 1, turn: 360}
      - {time: 0.3, y: 0, ease: in}
      - {sound: toy/knock}
    spring:
      - {show: 1, y: 34}
      - {time: 0.2, y: -20, ease: out}
      - {time: 1, turn: 8, shakes: 3}
      - {time: 0.3, y: 34, ease: in}
      - {show: 0}
    left-arm: [{time: 0.2, turn: 120}, {time: 1.2, turn: 100, shakes: 3}]
    right-arm: [{time: 0.2, turn: -120}, {time: 1.2, turn: -100, shakes: 3}]
  # It falls in love.
  - every: 3
    face: [{becomes: in-love, sound: toy/radio, effect: toys/heart}]
    all: [{time: 1.5, hop: 20, times: 3}]
