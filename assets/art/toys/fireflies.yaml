stays: pad
pivots: {bud: [100, 170], one: [62, 70], two: [104, 44], three: [142, 82]}
bob: 2
stories:
  # They chase each other round the bud.
  - one:
      - {time: 0.5, x: 100, y: -50, sound: toy/glow}
      - {time: 0.5, x: 140, y: 60}
      - {time: 0.5, x: -40, y: 70}
      - {time: 0.5, x: 0, y: 0}
    two:
      - {time: 0.5, x: 90, y: 70}
      - {time: 0.5, x: -70, y: 110}
      - {time: 0.5, x: -110, y: 0, sound: toy/twinkle}
      - {time: 0.5, x: 0, y: 0}
    three:
      - {time: 0.5, x: -60, y: 80}
      - {time: 0.5, x: -160, y: -10}
      - {time: 0.5, x: -40, y: -100}
      - {time: 0.5, x: 0, y: 0}
  # They draw a heart in the air.
  - heart:
      - {size: 0.2, y: -50}
      - {time: 0.6, show: 1, size: 1.3, sound: toy/magic}
      - {time: 1.2, size: 1.45, times: 2}
    one: [{time: 0.5, x: -50, y: -50}, {time: 1.3}]
    two: [{time: 0.5, y: -30}, {time: 1.3}]
    three: [{time: 0.5, x: 50, y: -60}, {time: 1.3}]
  # They slip into the bud, and it shines like a lamp.
  - one: [{time: 0.5, x: 38, y: 66, size: 0.3, show: 0}, {at: 1.9, time: 0.3, x: 0, y: 0, size: 1, show: 1}]
    two:
      - {time: 0.6, y: 92, size: 0.3, show: 0}
      - {at: 1.9, time: 0.3, y: 0, size: 1, show: 1, sound: toy/twinkle}
    three:
      - {time: 0.7, x: -42, y: 54, size: 0.3, show: 0}
      - {at: 1.9, time: 0.3, x: 0, y: 0, size: 1, show: 1}
    bud:
      - {at: 0.7, becomes: lit, sound: toy/glow}
      - {time: 1.2, size: 1.3, times: 1}
      - {becomes: bud}
