# The format is in assets/art/README.md. Where room is short, the earlier toys come first.
ground: 420
toys:
  apple: {at: [170, 700], size: 100, room: [0, 0, 1600, 900], stands: true}
  lemonade: {at: [1090, 620], size: 110, room: [0, 0, 1600, 900], stands: true}
  bird-house: {at: [1530, 110], size: 115, room: [0, 0, 1600, 350]}
  snail: {at: [170, 620], size: 105, room: [0, 0, 1600, 900], stands: true}
  butterfly: {at: [1060, 130], size: 95, room: [0, 0, 1600, 900]}
  cloud: {at: [1250, 290], size: 110, room: [0, 0, 1600, 350]}
  nest: {at: [180, 70], size: 100, room: [0, 0, 1600, 900]}
  sunflower: {at: [1420, 330], size: 110, room: [0, 0, 1600, 900], stands: true}
  ball: {at: [1530, 330], size: 95, room: [0, 0, 1600, 900], stands: true}
visitors:
  cat: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  dinosaur: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  mouse: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  penguin: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  hedgehog: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
