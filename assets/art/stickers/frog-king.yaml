pivots: {crown: [112, 52], body: [112, 198]}
stories:
  - crown:
      - {time: 0.8, hop: 60, turn: 360, sound: toy/toad}
      - {effect: sparkle}
    body: [{time: 0.8, tall: 0.94, times: 2}]
    paper: [{time: 0.15, show: 0}]
