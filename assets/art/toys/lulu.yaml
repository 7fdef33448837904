picture: frogs/lulu/idle
blink: {body: frogs/lulu/blink}
pivots: {all: [100, 190], body: [100, 116]}
stories:
  # A little song.
  - body:
      - {becomes: frogs/lulu/win, effect: toys/note, sound: frog/67}
      - {at: 0.3, sound: frog/64}
      - {at: 0.6, sound: frog/67}
      - {at: 0.9, sound: frog/72-held}
    all: [{time: 1.6, turn: 10, shakes: 2}]
  # A kiss.
  - body:
      - {becomes: frogs/lulu/blink}
      - {at: 0.4, sound: toy/kiss, effect: toys/heart}
      - {at: 0.8, becomes: frogs/lulu/win}
      - {time: 0.6}
    all: [{time: 0.8, size: 1.25, times: 1}]
