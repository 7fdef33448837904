pivots: {neck: [116, 140]}
stories:
  - neck:
      - {time: 0.5, tall: 1.4, sound: toy/grow}
      - {time: 0.7, turn: 6, shakes: 2, sound: toy/munch}
      - {time: 0.4, tall: 1}
    paper: [{time: 0.15, show: 0}]
