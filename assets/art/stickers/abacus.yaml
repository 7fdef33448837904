stories:
  - top:
      - {time: 0.3, x: 44, sound: toy/blocks}
      - {at: 1.2, time: 0.3, x: 0}
    middle:
      - {at: 0.3, time: 0.3, x: -22}
      - {at: 1.2, time: 0.3, x: 0}
    bottom:
      - {at: 0.6, time: 0.3, x: 66, sound: toy/xylophone}
      - {at: 1.2, time: 0.3, x: 0}
    paper: [{time: 0.15, show: 0}]
