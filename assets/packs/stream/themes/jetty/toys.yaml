weather: clear
toys:
  pelican: {at: [1262, 262], size: 256, room: [0, 150, 1600, 900]}
  hut: {at: [356, 198], size: 120}
  sun: {at: [960, 172], size: 135}
  fish: {at: [540, 825], size: 110, room: [300, 440, 1600, 900]}
  boat: {at: [1090, 820], size: 110, room: [0, 260, 1600, 900], mirrored: true}
