pivots: {wings: [104, 92]}
stories:
  - wings: [{time: 1.4, tall: 0.4, times: 12}]
    all:
      - {time: 0.7, x: 60, hop: 50, sound: toy/bee}
      - {time: 0.7, x: 0, hop: -40}
    paper: [{time: 0.15, show: 0}]
