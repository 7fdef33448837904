weather: leaves
toys:
  sloth: {at: [1272, 82], size: 270, room: [0, 0, 1600, 170]}
  window: {at: [400, 112], size: 120}
  fireflies: {at: [560, 330], size: 115, room: [0, 260, 1600, 900]}
  owl: {at: [240, 90], size: 105, room: [0, 40, 1600, 180]}
  fish: {at: [540, 825], size: 110, room: [300, 440, 1600, 900]}
