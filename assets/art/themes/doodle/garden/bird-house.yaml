pivots: {house: [100, 0], wing: [100, 106]}
stories:
  # The bird comes out, and sings.
  - house: [{time: 0.4, turn: 5, shakes: 2, sound: toy/knock}]
    bird wing:
      - {at: 0.3, size: 0.3, show: 1}
      - {time: 0.3, size: 1.2, y: 34, hop: 20}
      - {time: 1.4, turn: -14, times: 4}
      - {time: 0.3, size: 0.3, y: 0, hop: 20}
      - {show: 0}
    bird: [{at: 0.6, sound: toy/bird, effect: toys/note}, {at: 1.3, sound: toy/bird}]
  # It flies round the house.
  - bird wing:
      - {size: 0.3, show: 1}
      - {time: 0.5, size: 1.2, x: 130, y: -30, sound: toy/flutter}
      - {time: 0.15, wide: -1}
      - {time: 0.9, x: -130, y: 10, hop: 80, sound: toy/bird}
      - {time: 0.15, wide: 1}
      - {time: 0.5, x: 0, y: 0, size: 0.3}
      - {show: 0}
    wing: [{at: 0, time: 2.2, turn: 80, times: 9}]
    house: [{at: 2.1, time: 0.6, turn: 7, shakes: 2, sound: toy/knock}]
