stories:
  - sails: [{time: 2.2, turn: 1080, sound: toy/wind}]
  # The sails go for a flight.
  - sails:
      - {time: 0.8, turn: 360, ease: in, sound: toy/wind-up}
      - {time: 1, x: -190, y: -20, turn: 1440, ease: even, sound: propeller}
      - {time: 1, x: 0, y: 0, hop: 50, turn: 2160, ease: out}
      - {sound: toy/ping, effect: sparkle}
