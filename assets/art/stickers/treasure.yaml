stories:
  - lid:
      - {time: 0.3, y: -26, sound: toy/creak}
      - {at: 1.2, time: 0.2, y: 0, sound: toy/knock}
    gems: [{at: 0.3, time: 0.8, hop: 44, sound: toy/twinkle, effect: sparkle}]
    paper: [{time: 0.15, show: 0}]
