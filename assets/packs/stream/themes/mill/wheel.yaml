waterline: 184
stays: ripple foam
pivots: {wheel: [100, 118], miller: [100, 40], foam: [100, 182]}
stories:
  # The miller runs, too slowly, and is flung off.
  - wheel: [{time: 1.4, turn: 360, ease: in, sound: toy/creak}, {time: 1.7, turn: 900, ease: out}, {turn: 1080}]
    miller:
      - {time: 1.3, y: -9, turn: -14, times: 7, sound: toy/scurry}
      - {time: 1, hop: 100, turn: 720, ease: even, becomes: dizzy, sound: toy/whee}
      - {time: 0.8, turn: 738, shakes: 3, sound: toy/boing, effect: sparkle}
    foam: [{at: 0.8, effect: splash}, {at: 1.4, effect: splash, sound: splash}]
  # The wheel scoops up a fish, and the miller jumps over it.
  - wheel: [{time: 2.2, turn: 360, sound: toy/creak}]
    fish:
      - {x: -95, y: 105, turn: -70, show: 1}
      - {at: 0.3, time: 1.6, x: 95, y: 125, hop: 185, turn: 70, ease: even, sound: toy/fish}
      - {sound: plop, effect: splash}
    miller: [{at: 0.7, time: 0.8, hop: 70, becomes: dizzy, sound: toy/mouse}, {becomes: miller}]
  # A sack of flour falls on the miller, who sneezes out a pretzel.
  - sack: [{y: -190, show: 1, sound: fall}, {time: 0.5, y: -85, ease: in}, {show: 0, sound: poof, effect: puff}]
    miller:
      - {at: 0.5, time: 0.4, tall: 0.6, times: 1, becomes: floury}
      - {at: 1.2, time: 0.5, turn: -20, sound: toy/sneeze}
      - {time: 0.15, turn: 0, becomes: miller, effect: puff}
    pretzel: [{at: 1.8, y: -70, show: 1}, {time: 0.7, x: 58, hop: 50, turn: 360, sound: toy/ta-da}, {time: 0.6}]
