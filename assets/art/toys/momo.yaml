picture: doodlers/momo/idle
blink: {body: doodlers/momo/blink}
pivots: {all: [100, 190], body: [100, 116]}
stories:
  # A ticklish wriggle.
  - body: [{becomes: doodlers/momo/win, sound: toy/giggle, effect: toys/heart}]
    all: [{time: 1.3, turn: 14, shakes: 4}]
  # A nap, standing up.
  - body:
      - {becomes: doodlers/momo/blink, sound: toy/yawn}
      - {at: 0.7, effect: toys/zzz, sound: toy/snore}
      - {at: 1.9, becomes: doodlers/momo/pushed, sound: toy/squeak}
      - {time: 0.35, hop: 50}
    all: [{time: 1.6, turn: 22}, {time: 0.3, turn: 0}]
