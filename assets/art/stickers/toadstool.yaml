pivots: {cap: [112, 120], stalk: [112, 196]}
stories:
  - cap:
      - {time: 0.7, hop: 50, sound: toy/boing}
      - {time: 0.4, tall: 0.85, times: 1}
    stalk: [{time: 0.7, tall: 1.1, times: 1}]
    paper: [{time: 0.15, show: 0}]
