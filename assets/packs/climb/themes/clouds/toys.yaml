toys:
  air-balloon: {at: [170, 520], size: 135, room: [0, 0, 1600, 900]}
  cloud: {at: [1250, 230], size: 120, room: [0, 0, 1600, 900]}
  star: {at: [1530, 100], size: 90, room: [0, 0, 1600, 900]}
  blue-balloon: {at: [1090, 680], size: 100, room: [0, 0, 1600, 900]}
  red-balloon: {at: [180, 120], size: 95, room: [0, 0, 1600, 900]}
