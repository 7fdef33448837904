stays: shadow
pivots: {rainbow: [100, 110], all: [100, 184]}
stories:
  # They jump up, each with its own note.
  - red:
      - {time: 0.45, hop: 70, sound: xylophone/60}
      - {at: 1, time: 0.5, hop: 90, sound: xylophone/72, effect: toys/note}
    yellow: [{at: 0.25, time: 0.45, hop: 70, sound: xylophone/64}, {at: 1, time: 0.5, hop: 90}]
    green: [{at: 0.5, time: 0.45, hop: 70, sound: xylophone/67}, {at: 1, time: 0.5, hop: 90}]
  # One of them draws a rainbow.
  - red:
      - {time: 0.3, y: -120}
      - {time: 0.2, x: -70, y: -130, turn: -150}
      - {time: 0.9, x: 130, turn: -210, hop: 90, sound: toy/scribble}
      - {time: 0.3, x: 0, y: -120, turn: -360}
      - {time: 0.25, y: 0, sound: toy/knock}
    rainbow:
      - {at: 0.6, y: -40, size: 1.2}
      - {time: 0.8, show: 1}
      - {time: 1.1, sound: toy/harp}
