waterline: 188
stays: ripple log
blink: {face: shut}
pivots: {all: [88, 160], tree: [157, 142], statue: [157, 142], tail: [52, 162], helmet: [88, 56], ripple: [10, 178]}
stories:
  # It gnaws the tree, which falls the wrong way.
  - body face helmet:
      - {time: 0.2, x: 36, y: 8}
      - {time: 1, x: 44, times: 6}
      - {time: 0.3, x: 0, y: 0}
      - {at: 2.15, time: 0.4, y: 14, times: 1}
    log: [{at: 0.2, sound: toy/munch}]
    tail: [{time: 0.2, x: 36}, {at: 1.2, time: 0.3, x: 0}]
    tree:
      - {at: 0.2, time: 1, turn: 4, shakes: 5, effect: dust}
      - {time: 0.5, turn: 16, sound: toy/creak}
      - {time: 0.5, turn: -38, ease: in}
      - {time: 0.9, turn: 0, ease: out, sound: toy/boing}
    face: [{at: 1.7, becomes: amazed}, {at: 2.8, becomes: laughing}]
  # It carves a frog king.
  - tree: [{time: 1.3, turn: 7, shakes: 8, sound: toy/scribble, effect: dust}, {show: 0, sound: poof, effect: puff}]
    body face helmet tail: [{time: 0.2, x: 34}, {time: 1.1, x: 42, y: -34, times: 4}, {time: 0.2, x: 0}]
    statue:
      - {at: 1.3, show: 1}
      - {at: 1.6, time: 0.5, size: 1.3, sound: toy/ta-da, effect: sparkle}
      - {at: 2.6, time: 0.5, hop: 40, sound: croak-brown}
    face: [{at: 1.5, becomes: laughing}, {at: 2.7, becomes: amazed}]
  # It drums on the water with its tail.
  - tail: [{time: 1.8, turn: -70, times: 3}]
    ripple:
      - {at: 0.3, sound: splash, effect: splash}
      - {at: 0.9, sound: splash, effect: splash}
      - {at: 1.5, sound: splash, effect: splash}
    helmet:
      - {at: 0.3, time: 0.5, hop: 20}
      - {at: 0.9, time: 0.5, hop: 40}
      - {at: 1.5, time: 0.9, hop: 90, turn: 360}
      - {sound: toy/knock}
    face: [{becomes: laughing}]
