# Where a level's theme is a picture, the game hangs all of that picture on this pin.
stories:
  - all:
      - {time: 0.45, size: 3, ease: out, sound: toy/ta-da}
      - {effect: sparkle}
      - {time: 2.2}
      - {time: 0.4, size: 1, sound: toy/page}
