stories:
  - all: [{time: 1.4, x: 50, shakes: 1, sound: toy/scurry}]
    claws: [{time: 1.4, y: -14, times: 5}]
    paper: [{time: 0.15, show: 0}]
