toys:
  sun: {at: [250, 84], size: 125}
  cloud: {at: [1450, 60], size: 120, room: [0, 0, 1600, 130]}
  duck: {at: [570, 240], size: 95, room: [300, 220, 1150, 260]}
  fish: {at: [1110, 745], size: 90, room: [600, 720, 1400, 770]}
  hedgehog: {at: [1300, 590], size: 100, room: [1220, 520, 1600, 660]}
