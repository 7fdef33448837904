stays: shadow wool
pivots: {tail: [160, 168], head face: [70, 150], body: [110, 184], all: [100, 184], wool: [30, 166]}
stories:
  # She wakes up, miaows, and purrs.
  - head face: [{time: 0.4, y: -26, turn: -8}, {time: 1.7, turn: 6, shakes: 1}]
    face:
      - {at: 0.2, becomes: awake}
      - {at: 0.5, becomes: miaow, sound: toy/cat}
      - {at: 1.2, becomes: face, sound: toy/purr, effect: toys/heart}
    tail: [{time: 2.1, turn: -40, times: 3}]
  # She pounces on a ball of wool.
  - wool:
      - {x: -130, show: 1}
      - {time: 0.7, x: -40, turn: 300, ease: out, sound: toy/bounce}
      - {at: 1.5, time: 0.6, x: -220, turn: -200, hop: 60, show: 0}
    face: [{at: 0.3, becomes: awake}]
    body: [{at: 0.5, time: 0.6, turn: 5, shakes: 4}]
    all:
      - {at: 1.1, time: 0.4, x: -70, hop: 70, sound: toy/cat}
      - {time: 0.4}
      - {time: 0.5, x: 0, hop: 30}
