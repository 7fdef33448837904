pivots: {all: [112, 198]}
stories:
  - all:
      - {time: 0.25, tall: 0.8, wide: 1.15}
      - {time: 0.6, tall: 1, wide: 1, hop: 70, sound: toy/giggle}
    leaves: [{at: 0.25, time: 0.6, hop: 24}]
    paper: [{time: 0.15, show: 0}]
