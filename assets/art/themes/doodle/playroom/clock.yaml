pivots: {hand: [100, 112], hour-hand: [100, 112], pendulum: [100, 146], bird: [100, 58], all: [100, 20]}
stories:
  # Cuckoo! Cuckoo!
  - door: [{time: 0.15, wide: 0}, {at: 1.8, time: 0.15, wide: 1, sound: toy/knock}]
    bird:
      - {show: 1, size: 0.3}
      - {at: 0.15, time: 0.8, size: 2, y: 14, times: 1, sound: toy/cuckoo}
      - {time: 0.8, size: 2, y: 14, times: 1, sound: toy/cuckoo}
      - {show: 0}
    pendulum: [{time: 1.8, turn: 24, shakes: 2}]
  # The hands race, and the alarm rings.
  - hand: [{time: 1.2, turn: 1080, ease: in, sound: toy/clock}]
    hour-hand: [{time: 1.2, turn: 360, ease: in}]
    all: [{at: 1.2, time: 0.8, turn: 7, shakes: 6, sound: toy/bell, effect: toys/note}]
    pendulum: [{time: 2, turn: 30, shakes: 5}]
