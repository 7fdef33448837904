waterline: 194
stays: ripple post
blink: {face: shut}
pivots:
  all: [120, 146]
  pouch: [80, 54]
  bill: [94, 50]
  wing: [118, 106]
  hat: [106, 20]
  fish: [56, 60]
  boot: [56, 54]
  crab: [56, 40]
  ripple: [40, 186]
stories:
  # A fish jumps in, has a look round, and jumps out.
  - fish:
      - {x: -50, y: 150, turn: -70, show: 1}
      - {time: 0.8, x: 0, y: 6, hop: 120, turn: 80, sound: toy/fish}
      - {show: 0, sound: plop}
      - {at: 2.1, show: 1, turn: -90}
      - {time: 0.9, x: -40, y: 175, hop: 150, turn: -270, sound: toy/whee}
      - {sound: plop, effect: splash}
    bill: [{time: 0.3, turn: 40}, {at: 0.75, time: 0.1, turn: 0}, {at: 2, time: 0.5, turn: 45, times: 1}]
    pouch:
      - {at: 0.8, time: 0.2, tall: 1.5}
      - {time: 1, tall: 1.8, turn: 8, shakes: 4, sound: toy/bubbles}
      - {time: 0.2, tall: 1}
    face: [{at: 1, becomes: amazed}]
  # It goes fishing, and catches a boot.
  - all:
      - {time: 0.4, turn: -78}
      - {time: 0.7, turn: -84, shakes: 3, sound: splash}
      - {time: 0.4, turn: 0}
      - {at: 2, time: 0.8, turn: 6, shakes: 4, sound: toy/uh-uh}
    boot:
      - {at: 0.9, x: -42, turn: 90, show: 1}
      - {at: 2.8, time: 0.6, x: -70, y: 190, hop: 70, turn: 400}
      - {sound: plop, effect: splash}
    face: [{becomes: shut}, {at: 1.5, becomes: amazed}]
    ripple: [{at: 0.4, effect: splash}]
  # A crab comes out of its bill, and tries on its hat.
  - bill: [{time: 0.7, turn: 45, times: 1, sound: toy/heron}]
    crab:
      - {at: 0.2, y: 20, show: 1}
      - {time: 0.4, y: -8, hop: 30, sound: toy/pop}
      - {at: 1.4, time: 1.2, x: -16, shakes: 3, sound: toy/xylophone}
      - {time: 0.5, x: -30, y: 200, hop: 60}
      - {sound: plop}
    hat:
      - {at: 0.9, time: 0.5, x: -50, y: -6, size: 0.8, hop: 30}
      - {time: 1.2, x: -66, shakes: 3}
      - {time: 0.5, x: 0, y: 0, size: 1, hop: 50, turn: 360}
    wing: [{at: 1, time: 1.5, turn: -60, times: 5}]
    face: [{at: 0.5, becomes: amazed}]
