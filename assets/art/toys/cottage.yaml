pivots: {granny: [69, 160], hand: [94, 160], door: [114, 160], dog: [133, 184], all: [100, 184], house: [142, 20]}
stories:
  # The light goes on, and Granny waves from the window.
  - light glow:
      - {sound: toy/switch}
      - {time: 0.15, show: 1}
      - {time: 2.3}
    granny: [{at: 0.4, y: 8}, {time: 0.3, y: -2, size: 1.5, show: 1, sound: toy/hello}]
    hand:
      - {at: 0.7, x: 8, size: 1.3}
      - {time: 0.1, show: 1}
      - {time: 1.4, turn: 28, shakes: 3}
  # The door opens, and the dog runs out and back in.
  - door:
      - {sound: toy/doorbell}
      - {at: 0.5, time: 0.3, wide: 0.15}
      - {at: 2.5, time: 0.25, wide: 1, sound: toy/knock}
    dog:
      - {at: 0.6, show: 1}
      - {time: 0.4, x: 50, size: 1.6, hop: 14}
      - {time: 0.7, hop: 26, times: 2, sound: toy/dog, effect: toys/heart}
      - {wide: -1}
      - {time: 0.5, x: 0, size: 1, hop: 14}
      - {time: 0.15, show: 0}
  # Someone inside sneezes.
  - all:
      - {time: 0.6, wide: 0.9, tall: 1.14, sound: toy/sneeze}
      - {time: 0.12, wide: 1.15, tall: 0.85}
      - {time: 0.4, wide: 1, tall: 1, hop: 22}
      - {time: 0.5, turn: 4, shakes: 3}
    light glow: [{at: 0.6, show: 1}]
    house: [{at: 0.62, effect: puff}, {at: 0.9, effect: puff}]
