stays: nest back
pivots: {all: [100, 150], cap: [136, 92], wings: [100, 118]}
stories:
  # The egg wobbles, and a chick looks out.
  - all: [{time: 0.6, turn: 12, shakes: 3, sound: toy/crackle}]
    cap: [{at: 0.6, time: 0.25, y: -44, turn: 14, sound: toy/chick}, {at: 2, time: 0.25, y: 0, turn: 0}]
    chick:
      - {at: 0.55, show: 1, y: 24}
      - {time: 0.25, y: -10}
      - {time: 1.1, turn: 8, shakes: 2, sound: toy/chick, effect: toys/note}
      - {at: 2, time: 0.25, y: 26}
      - {show: 0}
  # The chick tries to fly.
  - cap:
      - {time: 0.3, y: -50, x: 60, turn: 80, sound: toy/pop}
      - {time: 0.3, y: 36, x: 80, turn: 170, ease: in}
      - {at: 2.1, time: 0.4, x: 0, y: 0, turn: 0, hop: 60}
    chick wings:
      - {show: 1, y: 20}
      - {time: 1.2, y: -110, ease: out, sound: toy/flutter}
      - {time: 0.4, sound: toy/uh-uh}
      - {time: 0.4, y: 26, ease: in}
      - {show: 0, sound: toy/bounce}
    wings: [{at: 0, time: 1.7, tall: 0.2, times: 10}]
