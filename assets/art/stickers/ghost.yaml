stories:
  - all:
      - {time: 0.5, show: 0.1, y: -20, sound: toy/whoosh}
      - {at: 0.9, time: 0.15, show: 1, size: 1.4, sound: toy/giggle}
      - {time: 0.6, size: 1, y: 0}
    paper: [{time: 0.15, show: 0}]
