pivots: {all: [112, 172]}
stories:
  - all: [{time: 1.5, turn: 22, shakes: 3, sound: toy/munch}]
    paper: [{time: 0.15, show: 0}]
