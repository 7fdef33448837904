waterline: 164
stays: ripple
bob: 3
pivots: {all: [100, 160], sail: [100, 100], ripple: [100, 164], paw: [140, 128]}
stories:
  # It toots, and sails out and back.
  - all:
      - {time: 0.9, x: 90, turn: -6, sound: toy/boat}
      - {time: 0.3, wide: -1, turn: 6}
      - {time: 0.9, x: 0}
      - {time: 0.3, wide: 1, turn: 0, sound: toy/bell}
    sail: [{time: 2.2, wide: 1.15, times: 4}]
    ripple: [{effect: rings}, {at: 1.9, effect: rings}]
  # The captain comes on deck.
  - captain:
      - {y: 46, show: 1}
      - {time: 0.3, y: 0, hop: 14, sound: toy/mouse}
      - {at: 1.9, time: 0.25, y: 46}
      - {show: 0}
    paw:
      - {at: 0.35, show: 1, sound: toy/hello}
      - {time: 1.4, turn: 30, shakes: 3}
      - {show: 0}
    all: [{time: 2, turn: 6, shakes: 2}]
  # It sinks, and pops up again.
  - every: 5
    all:
      - {time: 0.9, y: 160, turn: 30, ease: in, sound: toy/uh-uh}
      - {time: 0.7, sound: toy/bubbles}
      - {time: 0.5, y: 0, turn: 0, hop: 110, sound: toy/boing}
      - {time: 0.6, turn: 10, shakes: 2}
    ripple: [{at: 0.8, effect: toys/bubble}, {at: 1.65, effect: splash, sound: splash}]
