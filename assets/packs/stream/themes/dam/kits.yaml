waterline: 78
stories:
  # The little beavers build a tower, which falls.
  - second:
      - {show: 1}
      - {time: 0.4, y: -36, hop: 30, sound: toy/squeak}
      - {at: 1, time: 0.9, x: 6, shakes: 2}
      - {time: 0.6, x: -70, y: 60, hop: 30, turn: -200}
      - {sound: plop, effect: splash}
    third:
      - {at: 0.5, show: 1}
      - {time: 0.5, y: -72, hop: 40, sound: toy/squeak}
      - {time: 0.9, x: 16, turn: 14, shakes: 2}
      - {time: 0.7, x: 80, y: 60, hop: 50, turn: 300, sound: toy/whee}
      - {sound: splash, effect: splash}
  # Who is at the door now?
  - first:
      - {time: 0.25, y: 60, sound: toy/knock}
      - {at: 0.6, time: 0.25, y: 0, becomes: second, sound: toy/hello}
      - {at: 1.3, time: 0.25, y: 60}
      - {time: 0.25, y: 0, becomes: third, sound: toy/giggle}
      - {at: 2.3, time: 0.25, y: 60}
      - {time: 0.25, y: 0, becomes: first}
