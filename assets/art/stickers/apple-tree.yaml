pivots: {crown: [112, 152]}
stories:
  - crown: [{time: 0.6, turn: 5, shakes: 3, sound: toy/rustle}]
    apple:
      - {at: 0.4, time: 0.4, y: 76, ease: in}
      - {time: 0.4, x: 20, hop: 22, sound: toy/bounce}
      - {time: 0.3, show: 0}
      - {x: 0, y: 0}
      - {time: 0.3, show: 1}
    paper: [{time: 0.15, show: 0}]
