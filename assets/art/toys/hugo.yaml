picture: frogs/hugo/idle
blink: {body: frogs/hugo/blink}
pivots: {all: [100, 190], body: [100, 116]}
stories:
  # A great leap.
  - all:
      - {time: 0.2, tall: 0.75, wide: 1.15}
      - {time: 0.1, tall: 1.15, wide: 0.9, sound: croak-red}
      - {at: 0.2, time: 0.8, hop: 240}
      - {time: 0.2, tall: 0.8, wide: 1.15, sound: land, effect: dust}
    body: [{at: 0.2, becomes: frogs/hugo/win}]
  # A croak so big that it startles him.
  - all:
      - {time: 0.8, wide: 1.45, tall: 1.15, sound: toy/inflate}
      - {time: 0.15, wide: 1, tall: 1, sound: toy/toad}
      - {time: 0.5, hop: 70}
    body: [{becomes: frogs/hugo/blink}, {at: 0.8, becomes: frogs/hugo/oops}]
