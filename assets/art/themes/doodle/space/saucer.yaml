bob: 6
pivots: {alien: [100, 96], cow: [100, 160], beam: [100, 118]}
stories:
  # It beams up a cow, and puts it back.
  - beam:
      - {tall: 0.1, show: 1, sound: ufo}
      - {time: 0.3, tall: 1.9}
      - {at: 2.3, time: 0.2, tall: 0.1}
    cow:
      - {at: 0.2, y: 80}
      - {time: 0.2, show: 1}
      - {time: 0.9, y: -30, size: 0.4, turn: 200, sound: toy/cow}
      - {time: 0.3}
      - {time: 0.6, y: 80, size: 1, turn: 360, sound: toy/uh-uh}
      - {time: 0.2, show: 0}
  # It vanishes, turns up elsewhere, and its pilot laughs.
  - all:
      - {time: 0.2, wide: 2, tall: 0.05, sound: toy/shrink}
      - {x: -120, y: 50}
      - {time: 0.25}
      - {time: 0.2, wide: 1, tall: 1, sound: toy/ping}
      - {time: 0.4}
      - {time: 0.2, wide: 2, tall: 0.05}
      - {x: 0, y: 0}
      - {time: 0.25}
      - {time: 0.2, wide: 1, tall: 1, sound: toy/ping}
    alien: [{at: 1.7, time: 0.8, hop: 16, times: 3, sound: toy/alien}]
