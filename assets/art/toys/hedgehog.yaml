stays: shadow
pivots: {all: [96, 132], snout: [136, 160], spikes: [92, 176], pear: [92, 74]}
stories:
  # It curls up, and rolls there and back.
  - spikes: [{becomes: ball, sound: toy/shrink}, {at: 1.9, becomes: spikes}]
    snout feet:
      - {show: 0}
      - {at: 1.9, show: 1}
      - {time: 0.4, sound: toy/giggle}
    all: [{time: 0.9, x: -120, turn: -300, sound: toy/spin}, {time: 1, x: 0, turn: 0}]
    shadow: [{time: 0.9, x: -120}, {time: 1, x: 0}]
  # It sniffs, and a pear lands on its spikes.
  - snout:
      - {time: 0.8, turn: -14, times: 4, sound: toy/hmm}
      - {at: 1.3, time: 0.9, turn: -20, times: 1, effect: toys/heart, sound: toy/ta-da}
    pear:
      - {at: 0.6, y: -220, show: 1}
      - {time: 0.45, y: 0, ease: in}
      - {time: 1.2, turn: 10, shakes: 2, sound: toy/sticker}
    spikes: [{at: 1.05, time: 0.3, tall: 0.8, times: 1}]
