toys:
  moon: {at: [1250, 84], size: 112}
  star: {at: [420, 60], size: 80, room: [0, 0, 1600, 130]}
  whale: {at: [1390, 260], size: 120, room: [1150, 200, 1600, 290]}
  owl: {at: [1540, 690], size: 90, room: [1300, 560, 1600, 900], mirrored: true}
  fireflies: {at: [400, 840], size: 100, room: [0, 700, 1600, 900]}
