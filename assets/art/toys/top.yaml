stays: shadow
pivots: {all: [100, 184], dots: [100, 120]}
stories:
  # It hums, and wanders about.
  - handle: [{time: 0.3, y: 24, times: 1, sound: toy/wind-up}]
    all: [{at: 0.2, time: 2, x: 50, shakes: 1, sound: toy/spin}, {at: 0.2, time: 2, turn: 12, shakes: 5}]
    dots: [{at: 0.2, time: 2, wide: -1, times: 9}]
    shadow: [{at: 0.2, time: 2, x: 50, shakes: 1}]
  # It spins so fast that it takes off.
  - handle: [{time: 0.5, y: 24, times: 2, sound: toy/wind-up}]
    all:
      - {at: 0.5, time: 1.6, hop: 190, sound: toy/whee, effect: sparkle}
      - {time: 0.6, turn: 20, shakes: 2, sound: toy/bounce}
    dots: [{at: 0.3, time: 2, wide: -1, times: 12}]
    shadow: [{at: 0.5, time: 1.6, size: 0.4, times: 1}]
