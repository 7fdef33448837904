stories:
  # Its beam goes round, and it sounds its horn.
  - beam:
      - {wide: 5, tall: 3, show: 1, sound: toy/boat}
      - {time: 1.2, wide: -5}
      - {time: 1.2, wide: 5}
  # It has a party.
  - pink: [{time: 2.4, show: 1, size: 2, turn: 60, times: 3, sound: toy/music-box, effect: toys/note}]
    teal: [{at: 0.4, time: 2.4, show: 1, size: 2, turn: -60, times: 3, effect: toys/note}]
