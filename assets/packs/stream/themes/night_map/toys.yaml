toys:
  moon: {at: [1250, 84], size: 112}
  star: {at: [420, 60], size: 80, room: [0, 0, 1600, 130]}
  whale: {at: [1460, 500], size: 130, room: [1100, 200, 1600, 560]}
  owl: {at: [1400, 790], size: 100, room: [1150, 680, 1600, 900], mirrored: true}
  fireflies: {at: [130, 700], size: 100, room: [0, 660, 1000, 900]}
