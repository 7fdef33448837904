weather: rain
toys:
  elephant: {at: [1262, 262], size: 256, room: [0, 150, 1600, 900]}
  cloud: {at: [470, 70], size: 140, room: [0, 0, 1600, 130]}
  turtle: {at: [400, 335], size: 125, room: [0, 260, 1600, 900]}
  fish: {at: [540, 825], size: 110, room: [300, 440, 1600, 900]}
