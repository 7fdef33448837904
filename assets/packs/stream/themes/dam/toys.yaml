weather: leaves
toys:
  beaver: {at: [1262, 262], size: 256, room: [0, 150, 1600, 900]}
  kits: {at: [394, 318], size: 170}
  fish: {at: [540, 825], size: 110, room: [300, 440, 1600, 900]}
  otter: {at: [1100, 825], size: 115, room: [0, 260, 1600, 900]}
