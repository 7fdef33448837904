waterline: 108
bob: 3
pivots: {monkey: [60, 42]}
stories:
  # It dives, and comes down the waterfall.
  - all:
      - {time: 0.3, y: 110, sound: plop}
      - {at: 0.8, y: -460}
      - {time: 1, y: 60, turn: 720, ease: in, sound: toy/whee}
      - {time: 0.5, y: 0, hop: 30, sound: splash, effect: splash}
    monkey: [{at: 0.8, becomes: laughing}]
  # It has a banana down there.
  - monkey:
      - {time: 0.3, y: 30}
      - {at: 0.8, time: 0.3, y: 0}
      - {time: 1, y: -5, times: 4, becomes: laughing, sound: toy/munch}
      - {time: 0.4, hop: 20, sound: toy/burp}
    banana: [{at: 0.8, show: 1, sound: toy/pop}, {time: 1.2, x: -10, size: 0.2}, {show: 0}]
