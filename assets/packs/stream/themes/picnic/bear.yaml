waterline: 184
stays: ripple
bob: 3
blink: {face: shut}
pivots: {all: [100, 160], melon: [36, 112], pot: [166, 116], bee: [172, 62], ring: [100, 168], ripple: [100, 178]}
stories:
  # A whole slice of melon at once, and then hiccups.
  - melon:
      - {time: 0.4, x: 64, y: -12}
      - {time: 1, x: 74, shakes: 4, sound: toy/munch}
      - {time: 0.4, x: 0, y: 0, becomes: rind}
    face: [{becomes: laughing}, {at: 1.9, becomes: amazed}]
    all:
      - {at: 2, time: 0.35, hop: 26, sound: toy/hiccup}
      - {at: 2.6, time: 0.45, hop: 50, sound: toy/burp}
      - {effect: splash}
  # It wants the last drop of honey, and its head gets stuck.
  - pot:
      - {time: 0.5, x: -66, y: -48, turn: -180, size: 2.1, hop: 40, sound: toy/slurp}
      - {at: 2.3, time: 0.7, x: 0, y: 0, turn: -360, size: 1, hop: 90, sound: toy/pop}
    all: [{at: 0.9, time: 1.4, turn: 12, shakes: 3, sound: toy/uh-uh}]
    face: [{at: 0.5, becomes: amazed}, {at: 2.8, becomes: laughing, sound: toy/giggle}]
  # The bee pricks the ring, and off they whizz.
  - bee:
      - {time: 0.7, x: -72, y: 16, hop: 50, sound: toy/bee}
      - {at: 1, time: 0.3, x: 10, y: 92}
      - {time: 0.4, x: 0, y: 0}
    face: [{at: 0.6, becomes: amazed}, {at: 2.8, becomes: laughing}]
    all:
      - {at: 1.3, time: 0.5, x: -70, y: -80, turn: -160, sound: toy/deflate}
      - {time: 0.4, x: 60, y: -90, turn: -400}
      - {time: 0.6, x: 0, y: 0, turn: -720}
      - {time: 0.4, sound: splash, effect: splash}
