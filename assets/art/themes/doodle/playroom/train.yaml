pivots: {big-wheel: [62, 158], wheel: [140, 166], funnel: [142, 60], all: [62, 184]}
stories:
  # It toots, puffs off, and backs up again.
  - funnel:
      - {time: 0.5, size: 1.2, times: 2, sound: toy/train, effect: puff}
      - {at: 0.8, effect: puff}
      - {at: 1.2, effect: puff}
    all:
      - {at: 0.4, time: 1, x: 150}
      - {time: 0.3, sound: toy/bell}
      - {time: 1, x: 0}
    big-wheel wheel:
      - {at: 0.4, time: 1, turn: 540}
      - {time: 0.3}
      - {time: 1, turn: 0}
  # It rears up like a horse, and the driver looks out.
  - all:
      - {time: 0.35, turn: -32, sound: toy/horn}
      - {time: 0.9, turn: -26, shakes: 2}
      - {time: 0.25, turn: 0, ease: in}
      - {time: 0.2, hop: 10, sound: toy/knock}
    big-wheel wheel: [{time: 1.5, turn: 1080, ease: even}]
    driver: [{time: 0.2, show: 1, sound: toy/whee}, {time: 1.4}]
    funnel: [{at: 0.3, effect: toys/note}]
