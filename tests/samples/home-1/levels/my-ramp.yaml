format: 1
doodle:
  my-ramp:
    title: My ramp
    shuffle: true
    strips:
      - 5  .  9  .  4  .  7
      - .  8  3  .  .  10 6
      - 7  .  .  9  .  5  8
      - 3  .  6  10 .  8  .
      - .  9  5  .  4  .  8
      - 10 .  .  7  3  .  6
      - 4  8  .  6  .  9  .
      - 20 5  10 .  7  .  9
    dice: 5
    symbol_die: [1, 2, shift, shift, remove, again]
    tiles:
      spring: {count: 3, arrows: [up-left, up-right]}
      trampoline: {count: 3, arrows: [up-left, up, up-right]}
      shoes: {count: 3, arrows: [left, right]}
      propeller: {count: 3, arrows: [up]}
      rocket: {count: 2, arrows: [up-left, up, up-right]}
      shield: {count: 4}
      ufo: {count: 3, rewards: [shift, remove, again]}
      monster: {count: 3, rewards: [shift, remove, again]}
      black_hole: {count: 1}
