waterline: 166
stays: ripple
bob: 4
pivots: {spout: [118, 84], tail: [44, 150], all: [100, 150], ripple: [100, 166]}
blink: {eye: happy}
stories:
  # It blows a fountain.
  - all:
      - {time: 0.4, tall: 0.85, sound: toy/whale}
      - {time: 0.2, tall: 1.08}
      - {time: 0.2, tall: 1}
    spout:
      - {at: 0.4, size: 0.1, show: 1}
      - {time: 0.3, size: 1.5, ease: out, sound: toy/rain}
      - {time: 1.2, tall: 1.2, times: 4}
      - {time: 0.3, size: 0.1}
    eye: [{at: 0.4, becomes: happy}]
  # It leaps right out of the water.
  - all:
      - {time: 0.4, y: 110, sound: toy/bubbles}
      - {turn: -50}
      - {time: 1.2, turn: 330, hop: 250, sound: toy/whale}
      - {turn: 360}
      - {time: 0.4}
      - {time: 0.4, y: 0}
    tail: [{time: 2, turn: 25, shakes: 4}]
    ripple: [{at: 0.5, effect: splash}, {at: 1.5, effect: splash, sound: splash}]
