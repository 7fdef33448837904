waterline: 152
stays: ripple
bob: 3
pivots: {fish gold: [100, 100], ripple: [100, 152]}
stories:
  # It ducks under, leaps, and splashes back in.
  - head:
      - {time: 0.2, y: 80, sound: toy/fish}
      - {show: 0}
      - {at: 1.9, show: 1}
      - {time: 0.3, y: 0, sound: toy/drip}
    fish:
      - {at: 0.3, x: -60, y: 110, turn: -70, show: 1, sound: leap}
      - {time: 1.1, x: 60, turn: 80, hop: 210}
      - {show: 0}
    ripple:
      - {effect: rings}
      - {at: 0.35, effect: splash}
      - {at: 1.25, effect: splash, sound: splash}
  # It blows a bubble, bigger and bigger.
  - bubble:
      - {size: 0.1, show: 1, sound: toy/inflate}
      - {time: 1, size: 1.3, y: -50}
      - {time: 0.6, y: -110, x: 14}
      - {show: 0, sound: toy/pop, effect: sparkle}
    head: [{time: 1, tall: 1.12, times: 3}, {at: 1.6, time: 0.3, y: 50, times: 1}]
  # A golden one turns a somersault.
  - every: 3
    head:
      - {time: 0.2, y: 80}
      - {show: 0}
      - {at: 2.2, show: 1}
      - {time: 0.3, y: 0}
    gold:
      - {at: 0.3, x: 40, y: 110, turn: -90, show: 1, sound: toy/magic}
      - {time: 1.5, x: -40, turn: 450, hop: 250}
      - {show: 0}
    ripple:
      - {at: 0.35, effect: splash}
      - {at: 1.7, effect: splash, sound: splash}
      - {at: 1.7, effect: sparkle}
