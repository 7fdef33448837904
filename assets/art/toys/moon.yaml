pivots: {cap: [100, 60]}
stories:
  # It looks up, and winks.
  - face:
      - {becomes: awake, sound: toy/hmm}
      - {at: 0.6, becomes: winking, sound: toy/twinkle, effect: sparkle}
      - {time: 0.8, turn: -10, times: 1}
      - {becomes: awake}
      - {time: 0.4}
  # It puts a nightcap on, and snores.
  - cap:
      - {y: -90}
      - {time: 0.4, y: 0, show: 1, sound: toy/whoosh}
      - {time: 2, turn: 5, shakes: 2}
    face: [{at: 0.4, time: 2, size: 1.12, times: 2, sound: toy/snore, effect: toys/zzz}]
  # A cow jumps over it.
  - every: 3
    cow:
      - {x: -190, y: 110, turn: -35, size: 0.9}
      - {time: 0.2, show: 1, sound: toy/cow}
      - {time: 1.8, x: 190, turn: 35, hop: 230, sound: toy/whee}
      - {time: 0.2, show: 0}
    face: [{becomes: awake}, {at: 0.2, time: 1.8, x: 8, shakes: 1}]
