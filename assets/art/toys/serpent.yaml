waterline: 166
stays: ripple
bob: 2
pivots: {neck face: [150, 166], ripple: [100, 166]}
blink: {face: glad}
stories:
  # Its humps go up and down like a wave.
  - tail: [{time: 1.5, y: 50, times: 3, sound: toy/ripple}]
    hump: [{at: 0.2, time: 1.5, y: 60, times: 3}]
    neck face: [{at: 0.4, time: 1.5, y: 30, times: 3, sound: toy/roar}]
    face: [{becomes: glad}]
    ripple: [{effect: rings}, {at: 0.8, effect: rings}]
  # It hides, comes up on the other side, and blows a kiss.
  - tail hump: [{time: 0.3, y: 80}, {at: 2.4, time: 0.3, y: 0}]
    neck face:
      - {time: 0.35, y: 150, sound: plop}
      - {x: -110, wide: -1}
      - {time: 0.4}
      - {time: 0.3, y: -8, sound: toy/hello}
      - {time: 0.8, turn: -10, times: 1}
      - {time: 0.3, y: 150}
      - {x: 0, wide: 1}
      - {time: 0.2}
      - {time: 0.3, y: 0}
    face: [{at: 1.1, becomes: glad, sound: toy/kiss, effect: toys/heart}]
