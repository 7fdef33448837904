pivots: {teddy: [112, 102]}
stories:
  - all:
      - {time: 0.4, y: -90, sound: toy/whee}
      - {time: 1.8, y: 0}
    teddy: [{at: 0.3, time: 1.9, turn: 14, shakes: 2}]
    paper: [{time: 0.15, show: 0}]
