stays: shadow
pivots: {lid: [56, 104], crank: [160, 142], jack: [100, 120], all: [100, 184]}
stories:
  # The crank turns, and out he jumps.
  - crank: [{time: 0.8, tall: 0, times: 3, sound: toy/music-box}]
    lid: [{at: 0.8, time: 0.12, turn: -125}, {at: 2.5, time: 0.2, turn: 0, sound: toy/knock}]
    jack:
      - {at: 0.8, show: 1, size: 0.3}
      - {time: 0.15, size: 1.3, y: -14, ease: out, sound: toy/boing}
      - {time: 1.3, turn: 16, shakes: 3, sound: toy/giggle}
      - {time: 0.25, size: 0.3, y: 10}
      - {show: 0}
    all: [{at: 0.75, time: 0.25, hop: 16}]
  # This time it is a duck.
  - crank: [{time: 0.8, tall: 0, times: 3, sound: toy/wind-up}]
    lid: [{at: 0.8, time: 0.12, turn: -125}, {at: 2.5, time: 0.2, turn: 0, sound: toy/knock}]
    duck:
      - {at: 0.8, show: 1, size: 0.4, y: 50}
      - {time: 0.7, size: 1.1, y: -10, turn: 360, hop: 130, sound: toy/pop}
      - {time: 0.7, tall: 0.85, times: 2, sound: toy/duck}
      - {time: 0.25, size: 0.4, y: 60}
      - {show: 0}
