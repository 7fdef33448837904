weather: petals
toys:
  dragon: {at: [1320, 380], size: 290, room: [0, 150, 1600, 900]}
  swan: {at: [420, 300], size: 120, room: [0, 260, 1600, 900]}
  fish: {at: [540, 825], size: 110, room: [300, 440, 1600, 900]}
