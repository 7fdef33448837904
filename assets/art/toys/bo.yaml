picture: doodlers/bo/idle
blink: {body: doodlers/bo/blink}
pivots: {all: [100, 190], body: [100, 116]}
stories:
  # Growing into a giant, with a tiny roar.
  - all:
      - {time: 0.6, size: 1.8, sound: toy/grow}
      - {time: 0.9, turn: 5, shakes: 3, sound: toy/roar}
      - {time: 0.3, size: 1, sound: toy/shrink}
    body: [{at: 0.6, becomes: doodlers/bo/win}]
  # The hiccups.
  - body:
      - {becomes: doodlers/bo/pushed}
      - {time: 0.3, hop: 40, sound: toy/hiccup}
      - {becomes: doodlers/bo/idle}
      - {time: 0.4}
      - {becomes: doodlers/bo/pushed}
      - {time: 0.4, hop: 80, sound: toy/hiccup}
      - {becomes: doodlers/bo/win, sound: toy/giggle}
      - {time: 0.6}
