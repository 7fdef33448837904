pivots: {back: [68, 152], front: [166, 170], smoke: [164, 46]}
stories:
  - body: [{time: 1.4, y: -6, times: 8, sound: toy/wind-up}]
    back front: [{time: 1.4, turn: 360}]
    smoke: [{time: 1.4, y: -20, size: 1.5, times: 3, sound: toy/horn}]
    paper: [{time: 0.15, show: 0}]
