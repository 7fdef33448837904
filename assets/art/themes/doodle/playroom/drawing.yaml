pivots: {all: [100, 34], fish: [100, 96]}
stories:
  # The fish swims out of the picture, and back in.
  - fish:
      - {time: 0.7, x: 170, y: -20, turn: -10, size: 1.3, sound: toy/bubbles}
      - {time: 0.2, wide: -1, effect: toys/bubble}
      - {time: 1, x: -150, y: 20, hop: -50, sound: toy/fish}
      - {time: 0.2, wide: 1}
      - {time: 0.6, x: 0, y: 0, turn: 0, size: 1}
    waves: [{time: 2.6, x: 6, shakes: 3}]
  # A crayon colours it in.
  - crayon:
      - {show: 1, x: -30, sound: toy/scribble}
      - {time: 1.2, x: 30, ease: even}
      - {at: 0, time: 1.2, y: 22, shakes: 6}
      - {time: 0.2, show: 0}
    colour: [{time: 1.2, show: 1}, {time: 0.9, size: 1.15, times: 2, sound: toy/ta-da, effect: sparkle}]
    fish: [{at: 1.2, time: 0.9, size: 1.15, times: 2}]
