toys:
  air-balloon: {at: [85, 440], size: 140, room: [0, 0, 1600, 900]}
  cloud: {at: [1520, 470], size: 120, room: [0, 0, 1600, 900]}
  yellow-balloon: {at: [1520, 690], size: 100, room: [0, 0, 1600, 900]}
  star: {at: [1530, 110], size: 85, room: [0, 0, 1600, 220]}
