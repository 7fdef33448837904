picture: doodlers/ziggy/idle
blink: {body: doodlers/ziggy/blink}
pivots: {all: [100, 190], body: [100, 116]}
stories:
  # A cartwheel there and back.
  - body:
      - {becomes: doodlers/ziggy/win, sound: toy/whee}
      - {time: 0.7, x: -120, turn: -360, hop: 40}
      - {effect: sparkle}
      - {time: 0.7, x: 0, turn: 0, hop: 40, sound: toy/twinkle}
  # A sneeze with sparks.
  - body:
      - {becomes: doodlers/ziggy/blink, sound: toy/sneeze}
      - {at: 0.6, becomes: doodlers/ziggy/pushed, effect: sparkle}
      - {time: 0.5, hop: 60}
    all:
      - {time: 0.6, size: 1.25, turn: -10}
      - {time: 0.15, size: 0.9, turn: 10}
      - {time: 0.4, size: 1, turn: 0}
