toys:
  sun: {at: [250, 84], size: 125}
  cloud: {at: [1450, 60], size: 120, room: [0, 0, 1600, 130]}
  duck: {at: [880, 250], size: 95, room: [700, 215, 960, 300]}
  fish: {at: [1380, 730], size: 90, room: [1000, 690, 1600, 790]}
  hedgehog: {at: [420, 850], size: 95, room: [0, 700, 900, 900]}
