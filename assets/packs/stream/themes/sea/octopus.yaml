waterline: 180
stays: ripple
bob: 3
blink: {face: shut}
pivots:
  all: [100, 150]
  left: [66, 176]
  right: [134, 176]
  hat: [100, 56]
  treasure: [100, 60]
  ink: [100, 130]
  ripple: [100, 178]
stories:
  # It juggles.
  - starfish:
      - {x: -82, show: 1}
      - {time: 0.9, x: 82, hop: 130, turn: 360, ease: even, sound: xylophone/60}
      - {time: 0.45, x: -82, hop: 30}
      - {time: 0.9, x: 82, hop: 130, turn: 720, ease: even, sound: xylophone/72}
      - {show: 0}
    fish:
      - {at: 0.45, x: -82, show: 1}
      - {time: 0.9, x: 82, hop: 130, turn: 360, ease: even, sound: xylophone/64}
      - {time: 0.45, x: -82, hop: 30}
      - {time: 1, x: 120, y: 120, hop: 170, turn: 800, ease: even}
      - {sound: plop, effect: splash}
    shell:
      - {at: 0.9, x: -82, show: 1}
      - {time: 0.9, x: 82, hop: 130, turn: 360, ease: even, sound: xylophone/67}
      - {time: 0.45, x: -82, hop: 30}
      - {time: 0.6, x: 0, y: -86, hop: 70}
      - {time: 0.4, sound: toy/ta-da}
    left: [{time: 2.7, turn: 16, times: 6}]
    right: [{time: 2.7, turn: -16, times: 6}]
    face: [{becomes: laughing}]
  # A sneeze, and all is ink.
  - all:
      - {time: 0.6, tall: 1.2, sound: toy/sneeze}
      - {time: 0.12, tall: 1}
      - {at: 2, time: 0.3, y: 170, sound: plop}
      - {at: 2.7, time: 0.4, y: 0, sound: toy/giggle}
    ink:
      - {at: 0.65, size: 0.3, show: 1}
      - {time: 0.15, size: 1, sound: poof}
      - {at: 1.2, time: 0.6, x: 6, shakes: 2, sound: toy/hmm}
      - {at: 2.4, show: 0}
    face: [{becomes: shut}, {at: 2.4, becomes: laughing}]
    ripple: [{at: 2.1, effect: splash}]
  # It dives, and has a treasure under its hat.
  - all: [{time: 0.4, y: 170, ease: in, sound: toy/bubbles}, {at: 1.1, time: 0.4, y: 0, hop: 30, sound: splash}]
    hat: [{at: 1.6, time: 0.4, x: 50, y: -40, turn: 40}]
    treasure:
      - {at: 1.6, show: 1}
      - {time: 0.5, size: 1.4, sound: toy/magic, effect: sparkle}
      - {time: 1, turn: 8, shakes: 2}
    face: [{at: 1.7, becomes: laughing}]
    ripple: [{at: 0.3, effect: rings}]
