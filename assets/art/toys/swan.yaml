waterline: 168
stays: ripple
bob: 3
pivots: {neck crown: [138, 140], wing: [118, 134], far-wing: [118, 134], all: [100, 160], ripple: [100, 168]}
stories:
  # It spreads its wings, and bows.
  - wing: [{time: 0.4, turn: 50, size: 1.3, sound: toy/flutter}, {time: 1.2, turn: 62, times: 2}]
    far-wing:
      - {show: 1}
      - {time: 0.4, turn: 90, size: 1.2}
      - {time: 1.2}
    neck crown: [{at: 0.5, time: 1.1, turn: 38, times: 1, sound: toy/swan}]
  # It dances a pirouette.
  - all: [{time: 1.8, wide: -1, times: 2, hop: 30, sound: toy/music-box, effect: toys/note}]
    wing: [{time: 0.3, turn: 40}, {time: 1.4}]
    ripple: [{effect: rings}, {at: 0.9, effect: rings}]
