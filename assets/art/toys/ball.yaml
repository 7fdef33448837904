stays: shadow
pivots: {ball: [100, 122], all: [100, 184], shadow: [104, 186]}
stories:
  # It bounces, lower and lower.
  - all:
      - {time: 0.12, tall: 0.7, wide: 1.2}
      - {time: 0.7, tall: 1, wide: 1, hop: 190, sound: toy/boing}
      - {time: 0.5, hop: 100, sound: toy/bounce}
      - {time: 0.35, hop: 45, sound: toy/bounce}
      - {time: 0.2, hop: 14, sound: toy/bounce}
      - {time: 0.15, tall: 0.9, times: 1, sound: toy/bounce}
    ball: [{time: 1.9, turn: 360, ease: out}]
    shadow: [{at: 0.12, time: 0.7, size: 0.5, times: 1}, {time: 0.5, size: 0.7, times: 1}]
  # It bounces away, and comes rolling back.
  - all:
      - {time: 0.5, x: 130, hop: 120, sound: toy/bounce}
      - {time: 0.4, x: 240, hop: 70, sound: toy/bounce}
      - {time: 0.3, x: 310, hop: 30, sound: toy/bounce}
      - {time: 1.2, x: 0, sound: toy/whee}
    ball: [{time: 1.2, turn: 400, ease: even}, {time: 1.2, turn: 0}]
    shadow: [{time: 1.2, x: 310, ease: even}, {time: 1.2, x: 0}]
  # It swells up, and whizzes off like a balloon.
  - every: 5
    all:
      - {time: 0.8, size: 1.7, sound: toy/inflate}
      - {time: 0.25, x: -90, y: -150, size: 1.3, sound: toy/deflate, effect: puff}
      - {time: 0.25, x: 100, y: -200, size: 1}
      - {time: 0.25, x: 20, y: -90, size: 0.6}
      - {time: 0.25, x: 0, y: 0, size: 0.4, ease: in}
      - {time: 0.4, size: 1, sound: toy/grow}
    ball: [{at: 0.8, time: 1, turn: 720, ease: even}]
