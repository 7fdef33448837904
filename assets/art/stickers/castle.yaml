pivots: {flag: [112, 26], door: [112, 196]}
stories:
  - flag: [{time: 1.4, wide: 0.5, times: 4}]
    door:
      - {time: 0.4, tall: 0.05, sound: toy/creak}
      - {at: 1.4, time: 0.3, tall: 1}
    all: [{at: 0.5, sound: toy/ta-da, effect: toys/heart}]
    paper: [{time: 0.15, show: 0}]
