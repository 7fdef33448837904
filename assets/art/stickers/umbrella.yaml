pivots: {all: [112, 182]}
stories:
  - drops: [{time: 1.4, y: 30, times: 3, sound: toy/rain}]
    all: [{time: 1.4, turn: 10, shakes: 2}]
    paper: [{time: 0.15, show: 0}]
  - all: [{time: 1.4, y: -70, times: 1, sound: toy/wind}]
    paper: [{time: 0.15, show: 0}]
