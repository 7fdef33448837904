pivots: {spring: [36, 124], glove: [182, 112]}
stories:
  - glove:
      - {time: 0.15, x: -22, ease: out}
      - {time: 0.12, x: 40, sound: toy/boing, effect: sparkle}
      - {time: 0.6, x: 0}
    spring:
      - {time: 0.15, wide: 0.6}
      - {time: 0.12, wide: 1.7}
      - {time: 0.6, wide: 1}
    paper: [{time: 0.15, show: 0}]
