picture: frogs/otto/idle
blink: {body: frogs/otto/blink}
pivots: {all: [100, 190], body: [100, 116]}
stories:
  # A backflip that ends on his head.
  - body:
      - {becomes: frogs/otto/win, sound: croak-yellow}
      - {time: 0.7, turn: -180, hop: 150}
      - {becomes: frogs/otto/oops, sound: toy/bounce, effect: dust}
      - {time: 0.7, turn: -190, shakes: 3}
      - {time: 0.5, turn: -360, hop: 80, becomes: frogs/otto/win, sound: toy/boing}
  # A drum roll with his feet.
  - body: [{becomes: frogs/otto/win, sound: toy/drum}]
    all: [{time: 1.2, hop: 16, turn: 6, times: 7}]
