stays: shadow
pivots: {all: [100, 184], left-arm: [72, 118], right-arm: [128, 118], head face: [100, 104]}
blink: {face: asleep}
stories:
  # He waves.
  - right-arm: [{time: 0.25, turn: -115, sound: toy/hello}, {time: 1.1, turn: -90, shakes: 3}]
    head face: [{time: 0.3, turn: -9}, {time: 1.1}]
    face: [{becomes: laughing}]
  # He has the hiccups.
  - all:
      - {time: 0.3, hop: 34, tall: 1.1, times: 1, sound: toy/hiccup}
      - {time: 0.4}
      - {time: 0.3, hop: 50, tall: 1.1, times: 1, sound: toy/hiccup}
      - {time: 0.4}
      - {time: 0.5, hop: 110, turn: 14, times: 1, sound: toy/hiccup}
      - {time: 0.6, sound: toy/giggle}
    face: [{at: 1.9, becomes: laughing}]
  # He gives his heart a hug.
  - heart:
      - {size: 0.1, show: 1}
      - {time: 0.4, size: 1, sound: toy/teddy}
      - {time: 1.2, size: 1.2, times: 2, effect: toys/heart, sound: toy/kiss}
    left-arm: [{time: 0.4, turn: -40}, {time: 1.2}]
    right-arm: [{time: 0.4, turn: 40}, {time: 1.2}]
    face: [{becomes: asleep}]
  # He nods off, and topples over.
  - every: 5
    face: [{becomes: asleep, sound: toy/yawn}, {at: 2.4, becomes: face}]
    all:
      - {time: 0.8, turn: 14}
      - {time: 0.3, turn: 80, y: -36, ease: in}
      - {time: 1.3, sound: toy/snore, effect: toys/zzz}
      - {time: 0.3, turn: 0, y: 0, hop: 30, sound: toy/squeak}
