bob: 5
pivots: {balloon: [60, 140], scraps: [60, 66]}
stories:
  # It pops, and is blown up again.
  - balloon:
      - {time: 0.1, size: 1.2}
      - {show: 0, size: 0.1, sound: toy/pop}
      - {at: 1.1, show: 1}
      - {time: 0.8, size: 1, sound: toy/inflate}
    scraps:
      - {at: 0.1, show: 1, size: 0.6, effect: sparkle}
      - {time: 0.8, size: 2.2, y: 50, turn: 40, ease: out}
      - {at: 0.7, time: 0.3, show: 0}
