pivots: {beams: [112, 62]}
stories:
  - beams: [{time: 1.8, wide: -1, times: 2, sound: toy/boat}]
    paper: [{time: 0.15, show: 0}]
