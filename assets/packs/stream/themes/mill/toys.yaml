weather: clear
toys:
  wheel: {at: [1236, 274], size: 240, room: [0, 150, 1600, 900]}
  windmill: {at: [450, 106], size: 124}
  cloud: {at: [1210, 55], size: 115, room: [0, 0, 1600, 130]}
  fish: {at: [540, 825], size: 110, room: [300, 440, 1600, 900]}
  boat: {at: [1090, 820], size: 105, room: [0, 260, 1600, 900], mirrored: true}
