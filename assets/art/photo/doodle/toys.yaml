# What is around a ramp whose theme is a picture. The format is in assets/art/README.md.
toys:
  snapshot: {at: [220, 110], size: 230, room: [0, 0, 1600, 900]}
  red-balloon: {at: [1500, 130], size: 90, room: [0, 0, 1600, 900]}
  ball: {at: [170, 760], size: 90, room: [0, 450, 1600, 900]}
