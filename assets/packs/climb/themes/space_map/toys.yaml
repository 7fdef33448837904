toys:
  rocket: {at: [90, 450], size: 130, room: [0, 0, 1600, 900]}
  star: {at: [1520, 480], size: 100, room: [0, 0, 1600, 900]}
