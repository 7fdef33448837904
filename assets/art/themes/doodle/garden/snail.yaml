pivots: {shell: [84, 126], body feelers: [90, 184], all: [100, 184]}
stories:
  # It hides, and its house rolls off and back.
  - body feelers:
      - {time: 0.25, size: 0.1, y: -30, sound: toy/shrink}
      - {show: 0}
      - {at: 1.9, show: 1}
      - {time: 0.3, size: 1, y: 0, sound: toy/snail}
    shell:
      - {at: 0.2, time: 0.15, y: 14}
      - {time: 0.7, x: -90, turn: -200}
      - {time: 0.8, x: 0, turn: 0, sound: toy/spin}
      - {time: 0.2, y: 0}
    shadow: [{at: 0.35, time: 0.7, x: -90}, {time: 0.8, x: 0}]
  # It gets ready, and is very fast for once.
  - all:
      - {time: 0.7, wide: 0.8, x: -16, sound: toy/wind-up}
      - {time: 0.3, x: 300, wide: 1.4, ease: in, sound: toy/whoosh, effect: dust}
      - {wide: -1}
      - {time: 0.4}
      - {time: 0.5, x: 0, ease: out, sound: toy/whee}
      - {time: 0.25, wide: 1}
    feelers: [{time: 0.7, turn: 6, shakes: 4}]
