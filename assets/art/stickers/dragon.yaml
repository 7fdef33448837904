pivots: {wing: [94, 124], fire: [180, 92]}
stories:
  - fire:
      - {at: 0.3, time: 0.2, show: 1, size: 1.5, sound: toy/roar}
      - {time: 0.7, size: 1.9, times: 4}
      - {time: 0.2, show: 0, effect: puff}
    wing: [{time: 1.3, turn: 20, shakes: 3}]
    paper: [{time: 0.15, show: 0}]
