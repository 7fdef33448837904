pivots: {tube: [96, 96], eye: [96, 96], comet: [138, 56]}
stories:
  # It stretches, and finds a comet.
  - tube:
      - {time: 0.4, turn: -22, sound: toy/creak}
      - {time: 0.3, size: 1.25, sound: toy/grow}
      - {time: 1.1, turn: 14}
    comet:
      - {at: 0.7, x: -90, y: -110}
      - {time: 0.1, show: 1, sound: toy/shooting-star}
      - {time: 1.1, x: 130, y: -60, hop: 30, ease: even}
      - {show: 0, effect: sparkle}
  # Somebody looks back through it.
  - tube: [{time: 0.4, turn: 20, sound: toy/hmm}, {time: 1.6}]
    eye:
      - {turn: 20}
      - {at: 0.5, size: 0.8, show: 1, sound: toy/pop}
      - {time: 0.2, size: 1}
      - {at: 1.1, becomes: wink}
      - {time: 0.2}
      - {becomes: eye, sound: toy/giggle}
      - {time: 0.6}
