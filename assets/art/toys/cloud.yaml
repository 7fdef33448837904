bob: 4
pivots: {rainbow: [100, 150], all: [100, 90]}
stays: rain more-rain rainbow
stories:
  # It rains, and then comes a rainbow.
  - all: [{time: 1.3, wide: 1.1, tall: 0.88, times: 3, sound: toy/rain}]
    rain:
      - {show: 1, y: -20}
      - {time: 0.45, y: 70, ease: even}
      - {y: -20}
      - {time: 0.45, y: 70, ease: even}
      - {y: -20}
      - {time: 0.45, y: 80, show: 0, ease: even}
    more-rain:
      - {at: 0.22, show: 1, y: -20, x: 14}
      - {time: 0.45, y: 70, ease: even}
      - {y: -20}
      - {time: 0.45, y: 70, ease: even}
      - {y: -20}
      - {time: 0.3, y: 60, show: 0, ease: even}
    rainbow:
      - {at: 1.2, size: 0.3, y: 50}
      - {time: 0.5, show: 1, size: 1.5, sound: toy/harp}
      - {time: 1.1}
    face: [{at: 1.2, becomes: laughing}]
  # It sneezes itself backwards.
  - face: [{becomes: asleep}, {at: 0.6, becomes: laughing}]
    all:
      - {time: 0.6, size: 1.25, turn: -10, sound: toy/sneeze}
      - {time: 0.2, size: 0.8, x: 70, turn: 20, ease: out, effect: puff}
      - {time: 0.9, size: 1, x: 0, turn: 0}
  # It is a sheep after all.
  - every: 3
    sheep:
      - {size: 0.6}
      - {time: 0.3, show: 1, size: 1, sound: toy/sheep}
      - {time: 1.8}
    face: [{time: 0.2, show: 0}, {at: 2, time: 0.1, show: 1}]
    all: [{at: 0.5, time: 1.4, hop: 34, times: 3}]
