stays: stone
pivots: {all: [96, 128], head: [140, 126], stone: [100, 170]}
blink: {head: blinking}
stories:
  # It hides, peeps out, and is glad.
  - head:
      - {time: 0.15, x: -52, size: 0.7, sound: toy/shrink}
      - {time: 0.7}
      - {time: 0.4, x: -22, sound: toy/hmm}
      - {time: 0.3}
      - {time: 0.25, x: 6, size: 1.1, becomes: laughing, sound: toy/giggle, effect: toys/heart}
      - {time: 0.6}
    legs: [{time: 0.15, y: -16}, {at: 1.5, time: 0.2, y: 0}]
  # It spins on its back.
  - all:
      - {time: 0.5, turn: 180, hop: 70, y: -6, sound: toy/boing}
      - {time: 1.2, wide: -1, times: 3, sound: toy/spin}
      - {time: 0.5, turn: 360, hop: 70, y: 0, sound: toy/turtle}
    legs: [{at: 0.5, time: 1.2, y: 6, times: 6}]
  # A flower grows on its shell.
  - every: 3
    flower:
      - {size: 0, show: 1, y: 30}
      - {time: 0.7, size: 1, y: 0, sound: toy/bloom}
      - {time: 1.2, turn: 8, shakes: 2, effect: sparkle}
    head: [{at: 0.6, time: 0.3, turn: -24, becomes: laughing, sound: toy/turtle}, {time: 1}]
