pivots: {all: [112, 192], eyes: [112, 90]}
stories:
  - all: [{time: 0.9, turn: 9, shakes: 3, sound: toy/roar}]
    arms: [{time: 0.9, y: -12, times: 3}]
    paper: [{time: 0.15, show: 0}]
  - all: [{time: 0.6, hop: 60, sound: toy/giggle}]
    eyes: [{time: 0.6, tall: 0.2, times: 2}]
    paper: [{time: 0.15, show: 0}]
