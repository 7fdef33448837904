pivots: {all: [112, 197]}
stories:
  - all:
      - {time: 0.4, hop: 70, sound: toy/boing}
      - {time: 0.4, hop: 95, sound: toy/boing}
      - {time: 0.5, hop: 130, sound: toy/boing}
      - {effect: dust}
    joey: [{time: 1.3, y: -12, times: 3}]
    paper: [{time: 0.15, show: 0}]
