picture: frogs/fifi/idle
blink: {body: frogs/fifi/blink}
pivots: {all: [100, 190], body: [100, 116]}
stories:
  # A pirouette.
  - body:
      - {becomes: frogs/fifi/win, sound: toy/music-box, effect: sparkle}
      - {time: 1.4, wide: -1, times: 3, hop: 24}
  # Now you see her, now you don't.
  - body:
      - {becomes: frogs/fifi/blink}
      - {time: 0.2}
      - {show: 0, sound: poof, effect: puff}
      - {time: 0.7}
      - {show: 1, y: -130, becomes: frogs/fifi/win, sound: toy/magic, effect: sparkle}
      - {time: 0.5, y: 0, ease: in}
      - {time: 0.4, sound: croak-purple}
