pivots: {all: [96, 184], key: [52, 96], jaw: [122, 78], near-leg far-leg: [96, 150]}
stories:
  # It is wound up, and stomps there and back.
  - key: [{time: 0.6, tall: 0.1, times: 3, sound: toy/wind-up}, {time: 2, tall: 0.1, times: 5}]
    all:
      - {at: 0.6, time: 0.9, x: 100, ease: even, sound: toy/drum}
      - {time: 0.2, wide: -1}
      - {time: 0.9, x: 0, ease: even, sound: toy/drum}
      - {time: 0.2, wide: 1}
    near-leg: [{at: 0.6, time: 2, turn: 28, shakes: 5}]
    far-leg: [{at: 0.6, time: 2, turn: -28, shakes: 5}]
  # It tries a great roar, and out come bubbles.
  - all:
      - {time: 0.5, turn: -16, size: 1.2, sound: toy/inflate}
      - {time: 0.15, turn: 8}
      - {time: 0.9, sound: toy/roar}
      - {time: 0.4, turn: 0, size: 1, sound: toy/giggle}
    jaw:
      - {at: 0.5, time: 0.15, turn: 32}
      - {time: 0.9, effect: toys/bubble}
      - {time: 0.2, turn: 0}
