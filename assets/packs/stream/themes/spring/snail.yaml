pivots: {all: [80, 84]}
stories:
  # It slides down the waterfall.
  - all:
      - {time: 0.5, x: 6, y: 70, hop: 40, sound: toy/snail}
      - {time: 0.7, y: 205, turn: -360, ease: in, sound: toy/whee}
      - {time: 0.4, sound: splash, effect: splash}
      - {time: 0.9, x: 0, y: 0, hop: 90, sound: toy/boing}
  # The wind takes its umbrella, and the snail too.
  - umbrella: [{show: 1, sound: toy/pop}]
    all: [{at: 0.4, time: 1, x: 70, y: -50, turn: 16, sound: toy/wind}, {time: 1.4, x: 0, y: 0, turn: -10}]
