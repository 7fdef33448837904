weather: petals
toys:
  troll: {at: [1262, 272], size: 250, room: [0, 150, 1600, 900]}
  ghost: {at: [540, 70], size: 90}
  swan: {at: [380, 290], size: 135, room: [0, 260, 1600, 900]}
  fish: {at: [540, 825], size: 110, room: [300, 440, 1600, 900]}
