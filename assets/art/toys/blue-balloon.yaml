bob: 5
pivots: {all: [60, 70]}
stories:
  # It comes loose, and whizzes about.
  - all:
      - {time: 0.25, x: 90, y: -70, turn: 70, size: 0.9, sound: toy/deflate}
      - {time: 0.25, x: 130, y: 60, turn: 220, size: 0.7}
      - {time: 0.25, x: -90, y: 20, turn: 330, size: 0.55}
      - {time: 0.25, x: -30, y: -90, turn: 450, size: 0.35}
      - {time: 0.3, x: 0, y: 50, turn: 720, size: 0.15}
      - {time: 0.7, y: 0, size: 1, sound: toy/inflate}
