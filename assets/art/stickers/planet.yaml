stories:
  - all: [{time: 1.4, turn: 20, shakes: 2, sound: toy/glow}]
    stars: [{time: 1.4, turn: 360, effect: sparkle}]
    paper: [{time: 0.15, show: 0}]
