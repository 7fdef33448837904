stays: shadow
pivots: {drink: [100, 180], lemon: [134, 72], all: [100, 184], straw: [80, 60]}
stories:
  # Someone drinks it all, and it fills again.
  - drink:
      - {time: 1.1, tall: 0.08, wide: 0.85, sound: toy/slurp}
      - {time: 0.5, sound: toy/hiccup}
      - {time: 0.6, tall: 1, wide: 1, sound: toy/bubbles}
    straw: [{time: 1.1, turn: 7, shakes: 4}, {effect: toys/bubble}]
    all: [{at: 1.1, time: 0.3, hop: 24}]
  # The lemon dives in.
  - lemon:
      - {time: 0.3, tall: 0.7, times: 1}
      - {time: 0.8, x: -34, y: 66, turn: 540, hop: 150, sound: toy/whee}
      - {time: 0.7, y: 56, times: 2, sound: plop, effect: splash}
      - {time: 0.5, x: 0, y: 0, turn: 720, hop: 70, sound: toy/boing}
    drink: [{at: 1.1, time: 0.6, tall: 1.12, times: 2}]
