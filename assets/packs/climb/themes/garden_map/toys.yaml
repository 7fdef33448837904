toys:
  duck: {at: [1470, 810], size: 115, room: [1300, 760, 1600, 900]}
  hedgehog: {at: [80, 440], size: 115, room: [0, 230, 1600, 900]}
  ball: {at: [1530, 560], size: 90, room: [0, 230, 1600, 900]}
  mouse: {at: [80, 600], size: 105, room: [0, 230, 1600, 900]}
  cloud: {at: [1160, 140], size: 100, room: [300, 0, 1300, 170]}
