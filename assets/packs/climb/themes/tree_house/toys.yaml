ground: 420
toys:
  owl: {at: [170, 230], size: 115, room: [0, 0, 1600, 400]}
  nest: {at: [1530, 270], size: 105, room: [0, 0, 1600, 900], stands: true}
  air-balloon: {at: [1250, 170], size: 120, room: [0, 0, 1600, 350]}
  mouse: {at: [170, 700], size: 110, room: [0, 0, 1600, 900], stands: true}
  ball: {at: [1090, 700], size: 95, room: [0, 0, 1600, 900], stands: true}
