pivots: {all: [100, 100]}
stories:
  # It wakes up, and beams.
  - face:
      - {becomes: awake, sound: toy/hello}
      - {at: 0.6, becomes: laughing, sound: toy/chime}
      - {at: 1.9, becomes: awake}
    rays:
      - {size: 0.6}
      - {time: 0.4, show: 1, size: 1.25, ease: out}
      - {time: 1.6, turn: 60, ease: even}
  # It puts its sunglasses on.
  - glasses:
      - {y: -130, show: 1, sound: toy/whoosh}
      - {time: 0.45, y: 0, ease: in}
      - {time: 0.25, hop: 10, sound: toy/ta-da, effect: sparkle}
      - {time: 1, turn: 9, shakes: 2}
      - {time: 0.4, y: -130, show: 0}
    face: [{becomes: awake}, {at: 0.5, becomes: laughing}]
  # It yawns, and dozes off again.
  - face:
      - {becomes: yawning, sound: toy/yawn}
      - {time: 1, size: 1.2, times: 1}
      - {becomes: face, effect: toys/zzz}
      - {time: 1.3, y: 5, times: 1, sound: toy/snore}
