waterline: 160
stays: ripple
bob: 3
blink: {eye: shut}
pivots: {all: [100, 140], wing: [112, 122], beak: [150, 80], ripple: [100, 160]}
stories:
  # It flaps, and quacks twice.
  - all:
      - {time: 0.5, turn: -14, y: -10, times: 1, sound: toy/duck}
      - {time: 0.5, turn: -14, y: -10, times: 1, sound: toy/duck}
    wing: [{time: 1, turn: 70, times: 4}]
    beak: [{time: 1, turn: 28, times: 2}]
    ripple: [{effect: rings}]
  # Tail up: it looks for food.
  - all:
      - {time: 0.4, turn: 105, y: 8, sound: plop}
      - {time: 1.2, turn: 115, shakes: 4, sound: toy/bubbles, effect: toys/bubble}
      - {time: 0.4, turn: 0, y: 0, sound: toy/duck}
    ripple: [{at: 0.25, effect: splash}]
  # Its ducklings come up, one by one.
  - every: 3
    first:
      - {x: -110, y: 70, show: 1}
      - {time: 0.3, y: 0, hop: 30, sound: toy/chick}
      - {at: 1.4, time: 0.4, hop: 40}
      - {at: 2.4, time: 0.3, y: 70, sound: plop}
    second:
      - {x: -170, y: 70, show: 1}
      - {at: 0.3, time: 0.3, y: 0, hop: 30}
      - {at: 1.55, time: 0.4, hop: 40, sound: toy/chick}
      - {at: 2.55, time: 0.3, y: 70}
    third:
      - {x: -230, y: 70, show: 1}
      - {at: 0.6, time: 0.3, y: 0, hop: 30}
      - {at: 1.7, time: 0.5, hop: 70, turn: 360}
      - {at: 2.7, time: 0.3, y: 70, sound: plop}
    beak: [{at: 1, time: 0.4, turn: 28, times: 1, sound: toy/duck, effect: toys/heart}]
