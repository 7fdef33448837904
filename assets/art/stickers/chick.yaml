pivots: {cap: [112, 48]}
stories:
  - chick:
      - {time: 0.2, y: 26, sound: toy/chick}
      - {at: 0.7, time: 0.25, y: -26, sound: toy/pop}
      - {time: 0.4, y: 0}
    cap:
      - {time: 0.2, y: 50}
      - {at: 0.7, time: 0.65, y: 0, hop: 110, turn: 360}
    paper: [{time: 0.15, show: 0}]
