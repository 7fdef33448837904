pivots: {wheel: [66, 164], smoke: [142, 40]}
stories:
  - all:
      - {time: 1, x: 60, sound: toy/train}
      - {time: 0.8, x: 0}
    wheel:
      - {time: 1, turn: 360}
      - {time: 0.8, turn: 0}
    smoke: [{time: 1.8, y: -16, size: 1.3, times: 3}]
    paper: [{time: 0.15, show: 0}]
