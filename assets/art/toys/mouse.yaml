stays: shadow cheese
pivots: {all: [70, 184], tail: [40, 170]}
blink: {face: glad}
stories:
  # It nibbles the cheese, and gets a round tummy.
  - all:
      - {time: 0.2, turn: 16}
      - {time: 1, turn: 24, times: 5, sound: toy/munch}
      - {time: 0.2, turn: 0}
      - {time: 0.3, wide: 1.35, sound: toy/grow}
      - {time: 0.4}
      - {time: 0.3, hop: 30, wide: 1, sound: toy/hiccup}
    cheese: [{at: 0.7, becomes: rind, effect: dust}, {at: 2.3, becomes: cheese, effect: sparkle}]
    face: [{at: 1.3, becomes: glad}]
  # It hides behind the cheese, and peeps over it.
  - all:
      - {time: 0.3, x: 76, size: 0.55, hop: 30, sound: toy/scurry}
      - {time: 0.5}
      - {time: 0.5, y: -50, times: 1, sound: toy/mouse}
      - {time: 0.3}
      - {time: 0.5, y: -60, times: 1, sound: toy/giggle}
      - {time: 0.3, x: 0, size: 1, hop: 40}
    tail: [{time: 2.3, turn: 20, shakes: 5}]
