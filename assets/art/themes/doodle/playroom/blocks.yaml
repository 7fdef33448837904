stays: shadow
pivots: {star: [63, 151], heart: [137, 151], top: [100, 83]}
stories:
  # They tumble down, and hop back up.
  - top:
      - {time: 0.4, turn: 12, shakes: 2}
      - {time: 0.5, x: 120, y: 68, turn: 180, hop: 40, sound: toy/blocks}
      - {time: 0.6}
      - {time: 0.5, x: 0, y: 0, turn: 360, hop: 110, sound: toy/boing}
    star:
      - {at: 0.4, time: 0.4, x: -44, turn: -90, hop: 24}
      - {at: 1.2, time: 0.3, x: 0, turn: 0, hop: 24, sound: toy/knock}
    heart: [{at: 0.45, time: 0.3, hop: 18, turn: 8, times: 1}]
  # They make a tower, which sways.
  - top:
      - {time: 0.4, y: -66, hop: 50, sound: xylophone/60}
      - {at: 1, time: 1, x: 18, turn: 10, shakes: 2, sound: toy/hmm}
      - {time: 0.4, y: 0, hop: 30, sound: toy/blocks}
    star:
      - {at: 0.25, time: 0.4, x: 37, y: -66, hop: 30, sound: xylophone/64}
      - {at: 1, time: 1, x: 8, turn: 5, shakes: 2}
      - {time: 0.3, x: 0, y: 0, hop: 20}
    heart: [{at: 0.5, time: 0.3, x: -37, sound: xylophone/67}, {at: 2, time: 0.3, x: 0}]
