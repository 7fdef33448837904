bob: 4
blink: {face: asleep}
stories:
  # It plays hula hoop with its ring.
  - ring back-ring: [{time: 1.8, turn: 22, x: 10, shakes: 4, sound: toy/spin}]
    body face: [{time: 1.8, x: -8, shakes: 4}]
    face: [{becomes: laughing, sound: toy/giggle}]
  # A little moon comes to give it a kiss.
  - moon:
      - {x: 150, y: -70, size: 0.3}
      - {time: 0.8, x: 58, y: -26, size: 1, show: 1, hop: 40, sound: toy/twinkle}
      - {time: 0.5, x: 46, times: 1, sound: toy/kiss, effect: toys/heart}
      - {time: 0.9, x: -160, y: -60, size: 0.3, hop: 90, show: 0}
    face: [{at: 0.9, becomes: laughing}]
    body face: [{at: 0.9, time: 0.6, size: 1.15, times: 1}]
