weather: petals
toys:
  mole: {at: [1262, 262], size: 256, room: [0, 150, 1600, 900]}
  snail: {at: [440, 92], size: 130}
  sun: {at: [1010, 168], size: 125}
  fish: {at: [540, 825], size: 110, room: [300, 440, 1600, 900]}
  dragonfly: {at: [1500, 370], size: 110, room: [0, 260, 1600, 900], mirrored: true}
