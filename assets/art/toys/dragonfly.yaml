stays: reed
pivots: {wings: [112, 62], all: [104, 66], reed: [100, 180]}
stories:
  # It zips here and there, and lands again.
  - all:
      - {time: 0.25, x: -90, y: -40, turn: -15, sound: toy/dragonfly}
      - {time: 0.3}
      - {time: 0.25, x: 110, y: -20, turn: 10}
      - {time: 0.3}
      - {time: 0.25, x: 30, y: 60, turn: 20, sound: toy/dragonfly}
      - {time: 0.2}
      - {time: 0.35, x: 0, y: 0, turn: 0}
    wings: [{time: 1.9, tall: 0.3, times: 14}]
    reed: [{time: 0.8, turn: 6, shakes: 2}]
  # It loops the loop.
  - all:
      - {time: 0.4, x: 90, y: 10, turn: -30, ease: in, sound: toy/whee}
      - {time: 0.35, x: 130, y: -60, turn: -120, ease: even}
      - {time: 0.35, x: 50, y: -90, turn: -230, ease: even, effect: sparkle}
      - {time: 0.35, x: -40, y: -30, turn: -320, ease: even}
      - {time: 0.35, x: 0, y: 0, turn: -360, ease: out}
    wings: [{time: 1.8, tall: 0.3, times: 14, sound: toy/dragonfly}]
