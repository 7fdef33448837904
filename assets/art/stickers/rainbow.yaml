stories:
  - all: [{time: 1, size: 1.2, times: 1, sound: toy/harp, effect: toys/heart}]
    left:
      - {time: 0.5, hop: 26}
      - {time: 0.5}
    right:
      - {time: 0.5}
      - {time: 0.5, hop: 26}
    paper: [{time: 0.15, show: 0}]
