pivots: {head: [152, 177], shell: [90, 116]}
stories:
  - head:
      - {time: 0.3, x: -40, size: 0.4, sound: toy/snail}
      - {at: 1, time: 0.5, x: 0, size: 1, sound: toy/hello}
    paper: [{time: 0.15, show: 0}]
  - all:
      - {time: 1.2, x: 40, sound: toy/snail}
      - {time: 0.6, x: 0}
    shell: [{time: 1.8, turn: 360}]
    paper: [{time: 0.15, show: 0}]
