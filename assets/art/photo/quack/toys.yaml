# What is around a pond whose theme is a picture. The format is in assets/art/README.md.
like: morning
without: [sun, cottage, cloud, nest, air-balloon]
toys:
  snapshot: {at: [1440, 120], size: 230, room: [0, 0, 1600, 900]}
