weather: bubbles
toys:
  bathtub: {at: [1262, 262], size: 256, room: [0, 150, 1600, 900]}
  barn: {at: [420, 236], size: 140}
  duck: {at: [260, 370], size: 115, room: [0, 260, 1600, 900]}
  fish: {at: [540, 825], size: 110, room: [300, 440, 1600, 900]}
  nest: {at: [1540, 110], size: 95}
