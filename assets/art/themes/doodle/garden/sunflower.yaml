stays: shadow pot
pivots: {all: [100, 140], petals: [100, 58], bee: [150, 40]}
blink: {face: asleep}
stories:
  # It stretches up, and twirls its petals.
  - all: [{time: 0.6, size: 1.5, sound: toy/grow}, {time: 1.2, turn: 10, shakes: 2}]
    petals: [{at: 0.5, time: 1.3, turn: 360, sound: toy/bloom}]
    face: [{at: 0.5, becomes: laughing}]
  # A bee tickles its nose.
  - bee:
      - {x: 110, y: -30, wide: -1}
      - {time: 0.1, show: 1, sound: toy/bee}
      - {time: 0.8, x: -34, y: 18, hop: -40}
      - {time: 0.6, y: 24, times: 4}
      - {time: 0.4, x: 150, y: -90, turn: 300, ease: out}
      - {show: 0}
    all:
      - {at: 0.9, time: 0.6, turn: -14, sound: toy/sneeze}
      - {time: 0.12, turn: 24}
      - {time: 0.6, turn: 0}
    face: [{at: 0.9, becomes: asleep}, {at: 1.7, becomes: laughing}]
