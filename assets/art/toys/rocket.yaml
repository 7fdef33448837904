stays: shadow
pivots: {flame: [100, 150], all: [100, 110], shadow: [100, 186]}
stories:
  # It rumbles, lifts off, and floats back on a parachute.
  - all:
      - {time: 0.6, x: 4, shakes: 6, sound: toy/crackle}
      - {time: 0.7, y: -420, ease: in, sound: rocket}
      - {time: 0.1}
      - {time: 1.6, y: 0, ease: out}
      - {at: 1.4, time: 1.6, turn: 10, shakes: 2}
    flame:
      - {at: 0.4, show: 1}
      - {time: 0.9, tall: 1.6, times: 6}
      - {show: 0}
    parachute: [{at: 1.3, y: -92, show: 1, sound: toy/wind}, {at: 2.9, time: 0.2, show: 0}]
    shadow:
      - {at: 0.5, effect: dust}
      - {time: 0.6, size: 0.3}
      - {at: 2.2, time: 0.8, size: 1}
  # It only hiccups, and its pilot looks out.
  - all: [{time: 0.5, x: 4, shakes: 5, sound: toy/wind-up}, {time: 0.4, hop: 40, sound: toy/hiccup}]
    flame:
      - {at: 0.5, show: 1, effect: puff}
      - {time: 0.2}
      - {show: 0}
    pilot:
      - {at: 0.9, size: 0.2, show: 1}
      - {time: 0.25, size: 1.3, sound: toy/alien}
      - {time: 1, turn: 14, shakes: 2}
