toys:
  crocodile: {at: [1262, 262], size: 250, room: [0, 150, 1600, 900]}
  barrel: {at: [430, 318], size: 120}
  fish: {at: [500, 815], size: 110, room: [0, 260, 1600, 900]}
  dragonfly: {at: [1090, 815], size: 105, room: [0, 260, 1600, 900], mirrored: true}
