waterline: 178
stays: ripple
bob: 2
blink: {face: shut}
pivots:
  all: [120, 170]
  jaw: [134, 128]
  face: [134, 128]
  cap: [134, 128]
  bird: [58, 92]
  brush: [40, 140]
  tail: [168, 180]
  ripple: [100, 176]
stories:
  # Open wide: the bird brushes its teeth.
  - jaw face cap: [{time: 0.5, turn: 36}, {at: 2.3, time: 0.2, turn: 0}]
    bird:
      - {time: 0.5, x: -78, y: 34, hop: 60, sound: toy/bird}
      - {time: 1.6, x: -58, times: 6}
      - {time: 0.6, x: 0, y: 0, hop: 60}
    brush:
      - {at: 0.5, x: 10, y: -16, wide: -1, show: 1, sound: toy/scribble}
      - {time: 0.8, x: 34, times: 3, effect: toys/bubble}
      - {time: 0.8, x: 34, times: 3, effect: toys/bubble}
      - {show: 0}
    face: [{at: 2.5, becomes: laughing}]
    body: [{at: 2.6, time: 0.6, sound: toy/ping, effect: sparkle}]
  # Snap! But a hiccup brings the bird back.
  - bird:
      - {time: 0.9, x: 20, y: 34, hop: 120, turn: 360, sound: toy/bird}
      - {show: 0}
      - {at: 2.2, show: 1}
      - {time: 0.9, x: 0, y: 0, hop: 110, turn: -360, sound: toy/whee}
    jaw face cap: [{time: 0.3, turn: 40}, {at: 0.8, time: 0.1, turn: 0}, {at: 2.1, time: 0.5, turn: 36, times: 1}]
    all:
      - {at: 0.9, sound: toy/snap}
      - {at: 1.3, time: 0.7, x: 5, shakes: 4, sound: toy/chick}
      - {at: 2.1, time: 0.3, hop: 24, sound: toy/hiccup}
    face: [{at: 1.3, becomes: amazed}]
  # It sings in the bath.
  - jaw face cap: [{time: 2.4, turn: 20, times: 4}]
    face: [{becomes: laughing}]
    body:
      - {sound: frog/55, effect: toys/note}
      - {at: 0.6, sound: frog/59}
      - {at: 1.2, sound: frog/62, effect: toys/note}
      - {at: 1.8, sound: frog/67-held}
    bird: [{time: 2.4, y: -60, times: 4}]
    tail: [{time: 2.4, turn: 16, shakes: 4, effect: splash}]
