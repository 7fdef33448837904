stories:
  # A bat flies a round.
  - bat:
      - {size: 0.3, show: 1}
      - {time: 0.3, size: 1, sound: toy/pop}
      - {time: 1, x: 220, hop: 50, turn: 360, sound: toy/flutter}
      - {time: 1, x: 0, hop: 70, sound: toy/squeak}
      - {time: 0.2, size: 0.3}
  # Lights out.
  - dark:
      - {show: 1, sound: toy/switch}
      - {at: 0.6, time: 1.4, sound: toy/snore, effect: toys/zzz}
      - {show: 0, sound: toy/switch}
