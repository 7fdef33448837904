pivots: {propeller: [194, 114]}
stories:
  - all:
      - {time: 0.8, x: 50, y: -60, turn: -180, ease: in, sound: toy/whoosh}
      - {time: 0.8, x: 0, y: 0, turn: -360, ease: out}
    propeller: [{time: 1.6, tall: 0.1, times: 12}]
    paper: [{time: 0.15, show: 0}]
