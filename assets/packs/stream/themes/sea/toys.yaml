weather: clear
toys:
  octopus: {at: [1262, 272], size: 250, room: [0, 150, 1600, 900]}
  lighthouse: {at: [430, 82], size: 120}
  moon: {at: [1040, 150], size: 130}
  whale: {at: [1100, 830], size: 120, room: [0, 440, 1600, 900]}
  star: {at: [1230, 60], size: 85}
