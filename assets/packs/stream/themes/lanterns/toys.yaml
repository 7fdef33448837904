toys:
  dragon: {at: [1250, 272], size: 250, room: [0, 150, 1600, 900]}
  swan: {at: [420, 300], size: 120, room: [0, 260, 1600, 900]}
  fish: {at: [500, 815], size: 110, room: [0, 260, 1600, 900]}
