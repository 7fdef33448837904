pivots: {left: [20, 70], right: [120, 70]}
stories:
  - left right: [{time: 0.4, wide: -0.6}, {at: 2.2, time: 0.3, wide: 1}]
    cow: [{show: 1, sound: toy/creak}, {at: 0.5, time: 1.5, size: 1.4, turn: 8, times: 1, sound: toy/cow}]
  # The pig is shy, and then it is not.
  - left right: [{time: 0.8, wide: 0.6, times: 1}, {at: 1.1, time: 0.2, wide: -0.6}, {at: 2.5, time: 0.3, wide: 1}]
    pig: [{show: 1, sound: toy/giggle}, {at: 1.3, time: 1, hop: 60, turn: 360, sound: toy/squeak}]
