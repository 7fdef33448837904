pivots: {head: [150, 122]}
stories:
  - all:
      - {time: 0.6, hop: 60, sound: toy/sheep}
      - {time: 0.4, hop: 26}
    head: [{time: 1, turn: 14, shakes: 2}]
    paper: [{time: 0.15, show: 0}]
