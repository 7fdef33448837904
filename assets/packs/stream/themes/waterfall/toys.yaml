weather: bubbles
toys:
  crocodile: {at: [1262, 262], size: 250, room: [0, 150, 1600, 900]}
  barrel: {at: [430, 318], size: 120}
  fish: {at: [540, 825], size: 110, room: [300, 440, 1600, 900]}
  dragonfly: {at: [1100, 830], size: 95, room: [0, 260, 1600, 900], mirrored: true}
