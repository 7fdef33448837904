waterline: 172
stays: ripple rocks spout
blink: {face: shut}
pivots: {all: [100, 120], spout: [100, 160], cap: [100, 70], bloom: [100, 70], ripple: [100, 178]}
stories:
  # The spring bubbles up, and the mole rides on it.
  - spout:
      - {tall: 0.1, sound: toy/bubbles}
      - {at: 0.6, show: 1}
      - {time: 0.35, tall: 1, ease: out, sound: splash}
      - {time: 1.5, tall: 0.88, times: 3}
      - {time: 0.35, tall: 0.1, ease: in}
    all:
      - {time: 0.6, turn: 6, shakes: 3}
      - {time: 0.35, y: -132, ease: out, sound: toy/whee}
      - {time: 1.5, y: -114, turn: 12, times: 3}
      - {time: 0.35, y: 0, ease: in}
      - {time: 0.3, tall: 0.8, times: 1, sound: plop, effect: splash}
    face: [{becomes: amazed}, {at: 1.1, becomes: laughing, sound: toy/giggle}]
  # It ducks, and comes up with a flower on its head.
  - all:
      - {time: 0.3, y: 150, ease: in, sound: toy/scurry}
      - {at: 1, time: 0.35, y: 0, hop: 40, sound: toy/pop}
      - {at: 2.1, time: 0.9, turn: 10, shakes: 2, sound: toy/giggle}
    cap: [{at: 0.5, show: 0}]
    bloom: [{at: 1.3, size: 0.1, show: 1}, {time: 0.6, size: 1.15, sound: toy/bloom, effect: sparkle}]
    face: [{at: 1.3, becomes: amazed}, {at: 2.1, becomes: laughing}]
    ripple: [{at: 0.3, effect: rings}]
  # It is far too early. Its snoring lifts its nightcap.
  - face: [{becomes: shut, sound: toy/yawn}, {at: 1, effect: toys/zzz}, {at: 2.9, becomes: amazed}]
    all: [{time: 0.9, turn: -12, y: 8}, {time: 1.8, size: 1.08, times: 2, sound: toy/snore}]
    cap: [{at: 0.9, time: 0.9, y: -30, times: 1}, {time: 1.1, hop: 90, turn: 360}, {time: 0.4, sound: toy/boing}]
