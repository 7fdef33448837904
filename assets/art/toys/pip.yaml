picture: doodlers/pip/idle
blink: {body: doodlers/pip/blink}
pivots: {all: [100, 190], body: [100, 116]}
stories:
  # A somersault.
  - body:
      - {becomes: doodlers/pip/crouch}
      - {time: 0.2}
      - {becomes: doodlers/pip/jump, sound: hop}
      - {time: 0.7, hop: 190, turn: 360}
      - {becomes: doodlers/pip/land, sound: land, effect: dust}
      - {time: 0.15}
      - {becomes: doodlers/pip/win, sound: toy/ta-da}
      - {time: 0.7}
  # Three hops, each higher than the last.
  - body:
      - {becomes: doodlers/pip/jump}
      - {time: 0.3, hop: 50, sound: hop}
      - {time: 0.45, hop: 110, sound: hop}
      - {time: 0.7, hop: 230, sound: spring}
      - {becomes: doodlers/pip/land, sound: land, effect: dust}
      - {time: 0.2}
      - {becomes: doodlers/pip/win}
      - {time: 0.4}
