pivots: {left: [32, 32], right: [192, 32], drum: [112, 196]}
stories:
  - left: [{time: 1.2, turn: -30, times: 4, sound: toy/drum}]
    right: [{at: 0.15, time: 1.2, turn: 30, times: 4}]
    drum: [{time: 1.3, tall: 0.94, times: 8, effect: toys/note}]
    paper: [{time: 0.15, show: 0}]
