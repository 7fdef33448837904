bob: 5
pivots: {all: [60, 140]}
stories:
  # It pops, and a chick flies out.
  - balloon:
      - {time: 0.1, size: 1.2}
      - {show: 0, size: 0.1, y: 60, sound: toy/pop, effect: sparkle}
      - {at: 1.5, show: 1}
      - {time: 0.7, size: 1, y: 0, sound: toy/inflate}
    chick:
      - {at: 0.1, show: 1}
      - {time: 0.6, tall: 0.85, times: 3, sound: toy/chick}
      - {time: 0.9, x: 120, y: -260, turn: 20, ease: in, sound: toy/flutter}
      - {show: 0}
  # It is squeezed, and squeaks.
  - all: [{time: 1, wide: 1.35, tall: 0.7, times: 3, sound: toy/squeak}]
