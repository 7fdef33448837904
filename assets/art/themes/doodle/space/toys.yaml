# The format is in assets/art/README.md. Where room is short, the earlier toys come first.
ground: 420
toys:
  robot: {at: [170, 700], size: 110, room: [0, 0, 1600, 900], stands: true}
  rocket: {at: [1090, 620], size: 115, room: [0, 0, 1600, 900], stands: true}
  planet: {at: [1530, 110], size: 115, room: [0, 0, 1600, 900]}
  lamp: {at: [1060, 130], size: 110, room: [0, 0, 1600, 900], stands: true}
  saucer: {at: [1530, 230], size: 110, room: [0, 0, 1600, 900]}
  telescope: {at: [170, 620], size: 110, room: [0, 0, 1600, 900], stands: true}
  star: {at: [180, 70], size: 85, room: [0, 0, 1600, 900]}
  teddy: {at: [1250, 330], size: 105, room: [0, 0, 1600, 900], stands: true}
  top: {at: [1420, 330], size: 100, room: [0, 0, 1600, 900], stands: true}
visitors:
  cat: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  dinosaur: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  mouse: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  penguin: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
  hedgehog: {at: [1090, 720], size: 115, room: [0, 0, 1600, 900], stands: true}
