waterline: 180
stays: ripple
bob: 3
pivots:
  all: [100, 170]
  first: [56, 104]
  second: [100, 94]
  third: [142, 104]
  bubble: [142, 104]
  wig: [100, 80]
  ripple: [100, 178]
stories:
  # One after the other, they somersault.
  - first: [{time: 0.7, hop: 90, turn: 360, sound: toy/chick}, {sound: plop, effect: splash}]
    second: [{at: 0.5, time: 0.7, hop: 100, turn: -360, sound: toy/chick}, {sound: plop, effect: splash}]
    third: [{at: 1, time: 1.1, hop: 140, turn: 720, sound: toy/whee}, {sound: splash, effect: splash}]
    all: [{at: 2.1, time: 0.8, turn: 9, shakes: 2}]
  # A hiccup, and the smallest floats off in a bubble.
  - bubble:
      - {size: 0.1, show: 1}
      - {at: 0.3, time: 0.5, size: 1, sound: toy/inflate}
      - {time: 1.6, x: -30, y: -125}
      - {show: 0, sound: toy/pop, effect: sparkle}
    third:
      - {time: 0.3, hop: 18, sound: toy/hiccup}
      - {at: 0.8, time: 1.6, x: -30, y: -125, turn: 180}
      - {time: 0.45, x: 0, y: 0, turn: 360, ease: in}
      - {time: 0.3, sound: splash, effect: splash}
    first second: [{at: 1.3, time: 1, turn: 14, shakes: 2, sound: toy/chick}]
  # The shower makes a wig and a beard of foam.
  - rain: [{show: 1, sound: toy/rain}, {time: 1.2, y: 16, times: 5}, {show: 0}]
    wig:
      - {at: 0.5, size: 0.3, show: 1}
      - {time: 0.9, size: 1, sound: toy/bubbles}
      - {at: 2.5, time: 0.3, size: 1.6, show: 0, sound: toy/sneeze, effect: toys/bubble}
    first third: [{at: 1.4, time: 1, y: -14, times: 4, sound: toy/giggle}]
