stories:
  # Ants carry it off, and think better of it.
  - cake icing: [{time: 0.3, y: -12}, {time: 1.2, x: -130, ease: even}, {at: 2, time: 0.5, x: 0}]
    ants:
      - {show: 1}
      - {at: 0.3, time: 1.2, x: -130, ease: even, sound: toy/scurry}
      - {time: 0.5, sound: toy/uh-uh}
      - {time: 0.5, x: 0, sound: toy/whoosh}
  # A frog jumps out of it.
  - icing: [{time: 0.6, turn: 8, shakes: 4}, {time: 1.2, hop: 110}]
    frog: [{at: 0.6, show: 1}, {time: 1.2, hop: 90, sound: toy/ta-da, effect: sparkle}, {sound: croak-green}]
