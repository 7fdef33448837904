weather: clear
toys:
  bear: {at: [1262, 272], size: 250, room: [0, 150, 1600, 900]}
  cake: {at: [440, 268], size: 110}
  sun: {at: [1230, 66], size: 120}
  fish: {at: [540, 825], size: 110, room: [300, 440, 1600, 900]}
  ball: {at: [1090, 820], size: 90, room: [0, 260, 1600, 900]}
