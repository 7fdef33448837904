pivots: {all: [72, 192], horn: [152, 48]}
stories:
  - all: [{time: 1.1, turn: -24, times: 1, sound: toy/magic}]
    horn: [{time: 1.1, size: 1.3, times: 3, effect: sparkle}]
    paper: [{time: 0.15, show: 0}]
