pivots: {hat: [112, 42], head: [112, 116]}
stories:
  - hat: [{at: 0.6, time: 0.8, hop: 90, turn: 360}]
    head:
      - {time: 0.6, turn: -12, sound: toy/sneeze}
      - {time: 0.12, turn: 16, effect: puff}
      - {time: 0.5, turn: 0}
    arms: [{at: 0.6, time: 0.6, y: -10, times: 2}]
    paper: [{time: 0.15, show: 0}]
