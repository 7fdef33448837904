pivots: {cherry: [112, 34], top: [112, 92]}
stories:
  - cherry: [{time: 0.9, hop: 80, turn: 360, sound: toy/slurp}]
    top:
      - {time: 0.7, hop: 36}
      - {time: 0.3, tall: 0.9, times: 1}
    paper: [{time: 0.15, show: 0}]
