# The format is in assets/art/README.md. Where room is short, the earlier toys come first.
toys:
  moon: {at: [690, 148], size: 125}
  cottage: {at: [975, 166], size: 108, room: [300, 150, 1400, 175]}
  owl: {at: [1480, 130], size: 105, room: [0, 60, 1600, 180], mirrored: true}
  fish: {at: [470, 790], size: 115, room: [0, 240, 1600, 900]}
  duck: {at: [330, 300], size: 125, room: [0, 240, 1600, 900]}
  turtle: {at: [1230, 310], size: 125, room: [0, 240, 1600, 900], mirrored: true}
  boat: {at: [1450, 290], size: 125, room: [0, 240, 1600, 900], mirrored: true}
  fireflies: {at: [200, 310], size: 125, room: [0, 240, 1600, 900]}
  star: {at: [1270, 60], size: 90, room: [0, 0, 1600, 130]}
visitors:
  whale: {at: [930, 790], size: 150, room: [0, 240, 1600, 900]}
  air-balloon: {at: [430, 80], size: 125, room: [0, 0, 1600, 900]}
  serpent: {at: [930, 790], size: 150, room: [0, 240, 1600, 900], mirrored: true}
  submarine: {at: [930, 790], size: 145, room: [0, 240, 1600, 900]}
  swan: {at: [930, 790], size: 140, room: [0, 240, 1600, 900], mirrored: true}
  otter: {at: [930, 790], size: 140, room: [0, 240, 1600, 900]}
