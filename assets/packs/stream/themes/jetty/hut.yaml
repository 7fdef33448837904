pivots: {door: [45, 80], walrus: [60, 104]}
stories:
  # The walrus goes for a swim.
  - door: [{time: 0.3, wide: -0.8, sound: toy/creak}]
    walrus:
      - {at: 0.3, size: 0.5, show: 1}
      - {time: 0.3, size: 1.2}
      - {time: 0.5, x: 30, y: 64, hop: 40, sound: toy/boing}
      - {time: 0.9, x: 210, y: 70, hop: 120, turn: 480, sound: toy/whee}
      - {show: 0, sound: splash, effect: splash}
  # It is not ready yet.
  - door: [{time: 0.5, sound: toy/knock}, {time: 0.2, wide: -0.8}, {at: 1.7, time: 0.1, wide: 1}, {sound: thud}]
    walrus: [{at: 0.6, size: 0.8, show: 1}, {time: 1, turn: 10, shakes: 3, sound: toy/uh-uh}, {show: 0}]
