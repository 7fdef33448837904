format: 1
doodle:
  my-ramp-2:
    title: "Zoë: \"#1\""
    shuffle: true
    strips:
      - 6  .  .  .  5  4  3
      - .  .  2  .  3  5  .
      - .  .  3  7  6  .  5
      - .  4  5  7  3  .  .
      - 3  .  .  .  4  5  6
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
