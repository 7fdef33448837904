toys:
  owl: {at: [90, 580], size: 120, room: [0, 230, 1600, 900]}
  nest: {at: [1520, 670], size: 105, room: [0, 230, 1600, 900]}
  air-balloon: {at: [1290, 140], size: 125, room: [0, 0, 1600, 900]}
  cloud: {at: [560, 150], size: 105, room: [300, 0, 1400, 220]}
