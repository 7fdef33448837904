waterline: 168
stays: ripple
bob: 3
pivots: {periscope: [106, 60], all: [100, 150], ripple: [100, 168]}
stories:
  # Its periscope goes up, and looks all round.
  - periscope:
      - {time: 0.4, y: -30, sound: toy/ping}
      - {time: 0.3}
      - {time: 0.3, wide: -1}
      - {time: 0.5, sound: toy/ping}
      - {time: 0.3, wide: 1}
      - {time: 0.3, sound: toy/hmm}
  # It dives, and comes up with an octopus on top.
  - all:
      - {time: 0.6, y: 160, turn: 14, sound: toy/bubbles}
      - {time: 0.5}
      - {time: 0.4, y: 0, turn: 0, hop: 30, sound: splash}
      - {time: 1.3, turn: 7, shakes: 3}
    octopus:
      - {at: 1, show: 1}
      - {at: 1.5, time: 0.9, tall: 1.2, times: 3, sound: toy/giggle}
      - {time: 0.5, x: 120, y: 150, turn: 120, hop: 110, sound: toy/whee}
      - {show: 0, sound: plop}
    ripple: [{at: 0.5, effect: toys/bubble}, {at: 1.2, effect: splash}]
