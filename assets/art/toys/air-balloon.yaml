bob: 5
pivots: {all: [100, 60], flame: [100, 140]}
stories:
  # The flame roars, and up it goes.
  - flame:
      - {show: 1, sound: toy/whoosh}
      - {time: 0.8, tall: 1.5, times: 4}
      - {show: 0}
    all: [{at: 0.2, time: 0.9, y: -60, x: 30, turn: 6}, {time: 1.2, y: 0, x: 0, turn: -4, sound: toy/wind}]
    bunny: [{at: 0.3, time: 0.3, y: -16, sound: toy/whee}, {time: 1.4}]
  # The rabbit waves, and drops a present.
  - bunny: [{time: 0.3, y: -16, sound: toy/hello}, {time: 1.8}]
    present:
      - {at: 0.5, show: 1, x: 20}
      - {time: 1.4, y: 130, x: 50, turn: 20, ease: even, sound: toy/twinkle}
      - {time: 0.1, show: 0, sound: toy/pop, effect: sparkle}
