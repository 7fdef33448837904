toys:
  teddy: {at: [80, 440], size: 120, room: [0, 230, 1600, 900]}
  top: {at: [1530, 480], size: 105, room: [0, 230, 1600, 900]}
  cat: {at: [1500, 640], size: 130, room: [0, 230, 1600, 900]}
  ball: {at: [70, 590], size: 95, room: [0, 230, 1600, 900]}
  red-balloon: {at: [1260, 130], size: 95, room: [0, 0, 1600, 900]}
