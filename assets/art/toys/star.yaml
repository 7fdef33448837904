bob: 3
blink: {face: asleep}
stays: glow
stories:
  # It cartwheels away, and comes back from the other side.
  - face: [{becomes: laughing}]
    all:
      - {time: 0.2, x: 20, y: -10}
      - {time: 0.7, x: -260, y: 120, turn: -400, size: 0.2, show: 0, ease: in, sound: toy/shooting-star}
      - {x: 200, y: -60}
      - {time: 0.8, x: 0, y: 0, turn: -720, size: 1, show: 1, ease: out, sound: toy/twinkle}
      - {effect: sparkle}
    glow: [{time: 0.3, show: 0}, {at: 1.5, time: 0.2, show: 1}]
  # It is ticklish.
  - face: [{becomes: laughing, sound: toy/giggle}]
    all: [{time: 1.1, turn: 18, shakes: 4, effect: sparkle}]
    glow: [{time: 1.1, size: 1.5, times: 2}]
