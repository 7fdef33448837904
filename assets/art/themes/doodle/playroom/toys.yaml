# The format is in assets/art/README.md. Where room is short, the earlier toys come first.
ground: 420
toys:
  teddy: {at: [1060, 130], size: 115, room: [0, 0, 1600, 900], stands: true}
  ball: {at: [170, 700], size: 100, room: [0, 0, 1600, 900], stands: true}
  clock: {at: [1530, 110], size: 115, room: [0, 0, 1600, 350]}
  jack: {at: [1090, 620], size: 110, room: [0, 0, 1600, 900], stands: true}
  blocks: {at: [170, 620], size: 105, room: [0, 0, 1600, 900], stands: true}
  drawing: {at: [1530, 230], size: 110, room: [0, 0, 1600, 350]}
  train: {at: [1250, 330], size: 110, room: [0, 0, 1600, 900], stands: true}
  pencils: {at: [180, 110], size: 105, room: [0, 0, 1600, 900], stands: true}
  top: {at: [1420, 330], size: 100, room: [0, 0, 1600, 900], stands: true}
visitors:
  cat: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  dinosaur: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  mouse: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  penguin: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  hedgehog: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
