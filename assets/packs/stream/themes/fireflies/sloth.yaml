stays: branch jar swarm firefly
blink: {face: shut}
pivots: {all: [130, 20], face: [77, 90], jar: [28, 26], swarm: [120, 70], firefly: [28, 70], tummy: [146, 90]}
stories:
  # The fireflies fly out of the jar, and make a frog's face.
  - jar: [{time: 0.8, turn: 18, shakes: 2, sound: toy/pop}]
    swarm:
      - {at: 0.3, x: -92, y: 20, size: 0.1, show: 1}
      - {time: 1, x: -170, y: 30, size: 1.2, turn: 360, sound: toy/magic}
      - {time: 1.2, size: 1.4, times: 2, sound: toy/toad}
      - {time: 0.6, x: -92, y: 20, size: 0.1}
    face: [{at: 0.5, becomes: amazed}, {at: 1.5, becomes: laughing, effect: toys/heart}]
  # It yawns, swallows a firefly, and glows until the next hiccup.
  - face: [{becomes: laughing, sound: toy/yawn}, {at: 1, becomes: amazed}]
    firefly:
      - {show: 1, size: 1.5}
      - {time: 1, x: 49, y: 36, hop: 40}
      - {show: 0, sound: plop}
      - {at: 2.7, show: 1}
      - {time: 0.7, x: 0, y: 0, hop: 50}
    tummy: [{at: 1.1, time: 1.5, show: 1, times: 3, sound: toy/glow}]
    all: [{at: 2.6, time: 0.3, hop: 14, sound: toy/hiccup}]
  # It falls asleep, and sags like a hammock.
  - face: [{becomes: shut, sound: toy/snore, effect: toys/zzz}, {at: 1.9, becomes: amazed}]
    all:
      - {time: 1.9, tall: 1.8, ease: in}
      - {time: 0.15, tall: 1, sound: toy/boing}
      - {time: 0.8, tall: 1.2, shakes: 3}
