stays: shadow
pivots: {star face: [100, 76], stars: [100, 90]}
stories:
  # It wakes up, and fills the room with stars.
  - face: [{becomes: laughing, sound: toy/switch}]
    glow: [{time: 0.3, size: 1.5}, {time: 1.8}]
    stars:
      - {size: 0.3}
      - {time: 0.5, show: 1, size: 1.9, ease: out, sound: toy/music-box}
      - {time: 1.7, turn: 70, ease: even}
  # It goes out, snores, and comes on again.
  - glow: [{time: 0.1, show: 0, sound: toy/switch}, {at: 1.9, time: 0.1, show: 1, sound: toy/switch}]
    star: [{becomes: dark}, {at: 1.9, becomes: star}]
    face:
      - {at: 0.2, effect: toys/zzz, sound: toy/snore}
      - {at: 1.9, becomes: awake}
      - {time: 0.5, size: 1.2, times: 1}
