stays: shadow
pivots: {all: [100, 130], left-wing: [60, 100], right-wing: [140, 100]}
blink: {face: glad}
stories:
  # It flaps with all its might, and nearly flies.
  - left-wing: [{time: 1.6, turn: 90, times: 10, sound: toy/flutter}]
    right-wing: [{time: 1.6, turn: -90, times: 10}]
    all:
      - {at: 0.3, time: 1.1, y: -60, sound: toy/whee}
      - {time: 0.2, y: 0, ease: in}
      - {time: 0.3, tall: 0.8, wide: 1.15, y: 10, times: 1, sound: toy/squeak}
    face: [{at: 1.6, becomes: glad}]
  # It slides on its tummy.
  - all:
      - {time: 0.5, turn: 10, shakes: 2, sound: toy/squeak}
      - {time: 0.25, turn: 90, y: 12, hop: 26}
      - {time: 0.7, x: 170, ease: out, sound: toy/whee}
      - {time: 0.3, turn: -90, hop: 50}
      - {time: 0.7, x: 0, ease: out, sound: toy/whoosh}
      - {time: 0.3, turn: 0, y: 0, hop: 36}
    face: [{at: 0.5, becomes: glad}]
    shadow:
      - {at: 0.75, time: 0.7, x: 170, ease: out}
      - {time: 0.3}
      - {time: 0.7, x: 0, ease: out}
