bob: 5
stories:
  # It says boo, and gives itself a fright.
  - ghost:
      - {time: 0.5, size: 1.7, becomes: amazed, sound: toy/owl}
      - {at: 0.9, time: 0.15, size: 0.5, sound: toy/squeak}
      - {time: 0.8, x: 6, shakes: 5}
      - {time: 0.5, size: 1, becomes: laughing, sound: toy/giggle}
  # It plays hide and seek round the castle.
  - ghost:
      - {time: 0.3, show: 0, sound: poof}
      - {x: -270}
      - {at: 0.8, time: 0.2, show: 1, becomes: laughing, sound: toy/cuckoo}
      - {at: 1.6, time: 0.9, x: 0, hop: 50, turn: 360, sound: toy/whee}
