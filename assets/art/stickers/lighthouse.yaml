pivots: {beams: [112, 62]}
stories:
  - beams: [{time: 1.8, wide: -1, times: 2, sound: toy/boat}]
