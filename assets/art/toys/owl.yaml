pivots: {all: [100, 158], left-wing: [62, 96], right-wing: [138, 96], head eyes: [100, 76]}
stays: branch
stories:
  # It wakes, tilts its head, and hoots.
  - eyes: [{becomes: open}]
    head eyes:
      - {at: 0.2, time: 0.3, turn: 24, sound: toy/owl}
      - {time: 0.5}
      - {time: 0.4, turn: -24}
      - {time: 0.5, sound: toy/owl}
  # It flies a round.
  - eyes: [{becomes: open}]
    all:
      - {time: 0.2, tall: 0.85}
      - {time: 0.6, x: 90, y: -50, tall: 1, turn: 14, sound: toy/flutter}
      - {time: 0.9, x: -90, turn: -14, hop: -50}
      - {time: 0.6, x: 0, y: 0, turn: 0, sound: toy/owl}
    left-wing: [{at: 0.2, time: 2.1, turn: 100, times: 7}]
    right-wing: [{at: 0.2, time: 2.1, turn: -100, times: 7}]
  # Its head goes all the way round.
  - every: 5
    eyes: [{becomes: open}]
    head eyes:
      - {at: 0.2, time: 1.3, turn: 360, sound: toy/spin}
      - {time: 0.6, turn: 372, shakes: 3, sound: toy/hmm}
