# yaml-language-server: $schema=../../levels.schema.json
#
# The climb teaches Doodle Jump, one idea at a time. It is a pack like any other: copy the folder to make your own.
# What each puzzle is about is written down, and checked, in tests/packs/test_climb.py.

format: 1

trail:
  title: The climb
  about: Puzzles and races, from the playroom to the stars!
  author: Hop & Quack
  picture: cover.svg
  surprise: true
  stops:
    - {level: first_hop, map: floor_map, picture: icons/jump, guided: true}
    - {level: add_up, picture: icons/sum, guided: true}
    - {level: left_or_right, picture: stickers/train}
    - {level: side_step, picture: stickers/crab}
    - {level: first_race, against: {Momo: easy}, picture: icons/flag, guided: true}
    - {level: choose_your_dice, picture: stickers/abacus}
    - {level: mind_the_gap, picture: stickers/kangaroo}
    - {level: big_pad, picture: stickers/elephant}
    - {level: long_way, picture: stickers/snail}
    - {level: one_more_roll, against: {Bo: easy}, picture: icons/stop}

    - {level: boing, map: garden_map, picture: tiles/spring}
    - {level: spring_to_spring, picture: stickers/ladybird}
    - {level: trampoline, picture: tiles/trampoline}
    - {level: no_thanks, picture: stickers/toadstool}
    - {level: make_room, against: {Ziggy: easy, Bo: easy}, picture: icons/push}
    - {level: new_shoes, picture: tiles/shoes}
    - {level: propeller, picture: tiles/propeller}
    - {level: rocket, picture: tiles/rocket}
    - {level: go_shopping, picture: props/bag}
    - {level: safe_and_sound, against: {Momo: easy}, picture: tiles/shield}

    - {level: slide, map: treetop_map, picture: icons/shift, guided: true}
    - {level: two_gaps, picture: stickers/caterpillar}
    - {level: all_aboard, picture: stickers/tractor}
    - {level: get_ready, picture: stickers/bee}
    - {level: second_chance, against: {Bo: easy}, picture: icons/roll}
    - {level: up_it_goes, picture: icons/strips, guided: true}
    - {level: first_comes_last, picture: stickers/apple-tree}
    - {level: line_up, picture: stickers/kite}
    - {level: in_the_way, picture: stickers/butterfly}
    - {level: treetop_race, against: {Momo: easy, Ziggy: easy}, picture: icons/flag}

    - {level: monster, map: cloud_map, picture: tiles/monster}
    - {level: sneak_up, picture: tiles/ufo}
    - {level: good_shot, picture: stickers/glove, guided: true}
    - {level: long_shot, picture: stickers/aeroplane}
    - {level: monster_chase, against: {Ziggy: easy}, picture: stickers/monster}
    - {level: a_present, picture: stickers/treasure}
    - {level: air_lift, picture: stickers/parachute}
    - {level: pass_it_on, picture: stickers/ghost}
    - {level: far_away, picture: stickers/rainbow}
    - {level: cloud_race, against: {Momo: easy, Bo: medium}, picture: icons/flag}

    - {level: black_hole, map: space_map, picture: tiles/black_hole}
    - {level: star_hopping, picture: themes/doodle/space/telescope}
    - {level: near_miss, picture: stickers/planet}
    - {level: deep_space, against: {Bo: medium}, picture: icons/flag}
    - {level: detour, picture: themes/doodle/space/robot}
    - {level: space_walk, picture: stickers/astronaut}
    - {level: to_the_moon, picture: toys/rocket}
    - {level: grand_final, against: {Momo: easy, Bo: easy, Ziggy: hard}, picture: props/trophy}

doodle:
  # The playroom: sums, reach and saving dice.

  first_hop:
    title: First hop
    about: Hop to the top! Pay for each pad with a matching die.
    strips:
      - .  3  .
      - .  5  .
      - .  2  .
    puzzle: {dice: [2, 3, 5]}

  add_up:
    title: Add them up
    about: No die matches? Add two dice together!
    strips:
      - .  9  .
      - .  6  .
      - .  3  .
    puzzle: {dice: [1, 2, 4, 5, 6]}

  left_or_right:
    title: Left or right?
    about: You can hop up at a slant. Look at the top first!
    strips:
      - 1  .  .  .  7
      - .  4  .  4  .
      - .  .  3  .  .
    puzzle: {dice: [2, 3, 4, 5]}

  side_step:
    title: Side step
    about: You can hop sideways too, but never down.
    strips:
      - .  .  .  3
      - 5  .  .  5
      - .  4  6  .
      - 3  .  .  .
    puzzle: {dice: [3, 3, 4, 5, 6]}

  first_race:
    title: First race
    about: Roll, hop, then roll again or stop. If nothing fits, you fall!
    shuffle: false
    strips:
      - 7  6  8
      - 4  .  3
      - 8  7  6
      - 5  .  4
      - 3  4  5
    variant: plain
    pushing: false
    dice: 4
    symbol_die: [1, 2]

  choose_your_dice:
    title: Choose your dice
    about: Each die pays only once. Which one will the top need?
    strips:
      - .  4  .
      - .  5  .
      - .  6  .
    puzzle: {dice: [1, 2, 3, 4, 6]}

  mind_the_gap:
    title: Mind the gap
    about: Nobody can hop over a gap.
    strips:
      - .  .  .  .  3
      - .  2  .  4  .
      - 1  .  .  .  7
    puzzle: {dice: [1, 2, 3, 4, 5]}

  big_pad:
    title: The big pad
    about: You may add up as many dice as you like.
    strips:
      - .  15  .
      - 5  .   3
      - .  4   .
    puzzle: {dice: [1, 2, 4, 4, 5, 6]}

  long_way:
    title: The long way
    about: Is the shortest way always the best?
    strips:
      - .  .  11  .
      - .  8  .   2
      - 9  4  1   .
      - 3  .  .   .
    puzzle: {dice: [1, 2, 3, 4, 5, 6]}

  one_more_roll:
    title: One more roll?
    about: The fewer dice are left, the bigger the risk. Stop in time!
    shuffle: false
    strips:
      - .  7  .  6  .
      - 5  .  8  .  6
      - .  6  .  7  .
      - 7  .  5  .  4
      - .  4  .  6  .
      - 5  .  3  .  4
    variant: plain
    pushing: false
    symbol_die: [1, 2]

  # The garden: the power tiles, and pushing.

  boing:
    title: Boing!
    about: A spring gives you a free hop, up at a slant.
    theme: garden
    strips:
      - 6  .   .          .   1
      - .  12  .          12  .
      - .  4   6(spring)  .   .
      - .  .   5          .   .
    puzzle: {dice: [1, 2, 4, 5]}

  spring_to_spring:
    title: Spring to spring
    about: Only two dice for such a long way?
    theme: garden
    strips:
      - .          .          .          3          .
      - .          .          .          9          .
      - 9(spring)  .          7          .          9(spring)
      - .          8          .          8(spring)  .
      - 9(spring)  .          9(spring)  .          9
      - .          2(spring)  .          3(spring)  .
    puzzle: {dice: [2, 3]}

  trampoline:
    title: The trampoline
    about: A trampoline can also bounce you straight up.
    theme: garden
    strips:
      - .  3          .  5              .
      - .  12         .  12             .
      - .  2(spring)  .  7(trampoline)  .
      - .  .          1  .              .
    puzzle: {dice: [1, 2, 3, 4, 5]}

  no_thanks:
    title: No, thank you
    about: You may bounce, but you never have to.
    theme: garden
    strips:
      - .          .          .  .  6
      - .          9          .  .  4
      - 8(spring)  .          .  3  .
      - .          6(spring)  2  .  .
      - 5          .          .  .  .
    puzzle: {dice: [2, 3, 4, 5, 6, 6]}

  make_room:
    title: Make room!
    about: Land on another Doodler, and down they go!
    theme: garden
    shuffle: false
    strips:
      - 5  .  7
      - .  6  .
      - .  5  .
      - .  6  .
      - .  4  .
      - 4  .  6
    variant: plain
    dice: 4
    symbol_die: [1, 2]

  new_shoes:
    title: New shoes
    about: Keep the shoes until you need a free hop sideways.
    theme: garden
    strips:
      - .         .   .   3
      - 3         .   .   5
      - .         10  14  .
      - 7(shoes)  3   .   .
    puzzle: {dice: [2, 3, 4, 5, 5, 6]}

  propeller:
    title: The propeller
    about: It flies you straight up, just once. But when?
    theme: garden
    strips:
      - .  .             14
      - 2  .             5
      - .  7             .
      - .  3(propeller)  .
    puzzle: {dice: [1, 2, 3, 5, 6]}

  rocket:
    title: The rocket
    about: A rocket flies to any pad just above you. Which is the hardest?
    theme: garden
    strips:
      - .  .          11
      - .  2          .
      - 9  .          10
      - .  3(rocket)  .
    puzzle: {dice: [3, 4, 5, 6, 6]}

  go_shopping:
    title: Go shopping
    about: Take along all you need before you climb.
    theme: garden
    strips:
      - .              15  .
      - .              4   8
      - 13(propeller)  6   4
      - .              2   7(shoes)
    puzzle: {dice: [1, 2, 3, 5, 6]}

  safe_and_sound:
    title: Safe and sound
    about: A shield saves you from one fall. So be brave!
    theme: garden
    shuffle: false
    strips:
      - 7          .  7
      - 3          .  3
      - 4(shield)  .  4(shield)
      - 3          .  3
      - 6(shield)  .  6(shield)
      - 4(shield)  .  4(shield)
    variant: plain
    pushing: false
    symbol_die: [1, 2]

  # The treetops: the symbol die.

  slide:
    title: Slide over
    about: The symbol die can shift a strip one step left or right.
    theme: tree_house
    strips:
      - .  .  .  4
      - .  .  .  7
      - 3  .  .  .  >
    puzzle: {dice: [2, 3, 4, 5, shift]}

  two_gaps:
    title: Two gaps
    about: Two gaps, and only one shift. Can that be enough?
    theme: tree_house
    strips:
      - .  2  .  .  .
      - 3  .  .  .  9
      - .  .  7  .  8
      - 5  .  .  .  1
    puzzle: {dice: [1, 2, 3, 5, 6, shift]}

  all_aboard:
    title: All aboard
    about: When a strip shifts, whoever is on it rides along.
    theme: tree_house
    strips:
      - .  .  .  .  7
      - .  .  .  2  .
      - 8  4  .  .  .
      - 5  .  .  .  .
    puzzle: {dice: [1, 2, 4, 5, 6, shift]}

  get_ready:
    title: Get ready
    about: A spring will not wait while you shift.
    theme: tree_house
    strips:
      - .  .  .          .  9
      - .  .  14         .  .
      - .  .  2(spring)  .  .
      - .  .  5          .  .
    puzzle: {dice: [2, 3, 5, 6, shift]}

  second_chance:
    title: Second chance
    about: Bad roll? The round arrow lets you roll again.
    theme: tree_house
    shuffle: false
    strips:
      - 8  .  9  .
      - .  7  .  8
      - 6  .  7  .
      - .  5  .  6
      - 4  3  5  .
    variant: plain
    dice: 4
    symbol_die: [again, again, again, again, 1, 2]

  up_it_goes:
    title: Up it goes
    about: Remove a strip, and it comes back at the very top.
    theme: tree_house
    strips:
      - .  .  5  .
      - .  .  .  7
      - .  4  .  .
      - 2  .  .  .
    puzzle: {dice: [1, 2, 4, 5, 6, remove]}

  first_comes_last:
    title: First comes last
    about: The very first pad costs too much. What now?
    theme: tree_house
    strips:
      - 1             3   .  .  .
      - 5(propeller)  .   4  .  .
      - .             2   .  .  2
      - .             20  .  .  3
    puzzle: {dice: [1, 2, 3, 4, remove]}

  line_up:
    title: Line up
    about: A propeller never flies at a slant.
    theme: tree_house
    strips:
      - .  .             .  .  16
      - .  8             .  7  .
      - .  .             4  .  .
      - .  8(propeller)  3  .  .
    puzzle: {dice: [1, 3, 4, 5, 6, shift]}

  in_the_way:
    title: In the way
    about: One strip is in the wrong place. Which one?
    theme: tree_house
    strips:
      - .  2  .   .          .
      - .  .  18  .          .
      - 5  .  .   .          8
      - .  6  .   7(spring)  .
      - .  .  1   .          .
    puzzle: {dice: [1, 2, 3, 4, 5, remove]}

  treetop_race:
    title: Treetop race
    about: Shift and remove strips, and grab the tiles first!
    theme: tree_house
    shuffle: false
    strips:
      - 6  .  8  .  5
      - .  7  .  4  9
      - 5  .  9  6  .
      - .  8  4  .  7
      - 7  .  5  8  .
      - 4  6  .  7  3
    variant: power
    dice: 4

  # The clouds: monsters and UFOs.

  monster:
    title: A monster!
    about: Never jump at a monster from straight below. Come at a slant!
    theme: clouds
    strips:
      - .  4           .
      - .  5(monster)  .
      - .  4           10
      - .  3           .
    puzzle: {dice: [3, 4, 4, 5, 6]}

  sneak_up:
    title: Sneak up
    about: A flying saucer is like a monster. Catch it from the side.
    theme: clouds
    strips:
      - 3  .       .
      - .  6(ufo)  3
      - .  9       .
      - .  6       .
    puzzle: {dice: [3, 3, 4, 5, 6, 6]}

  good_shot:
    title: Good shot
    about: Shoot from below! One strip away takes a one, two strips a two.
    theme: clouds
    strips:
      - .  5          .
      - .  3(slider)  .
      - .  6          .
      - .  4          .
    puzzle: {dice: [1, 3, 4, 5, 6]}
    tiles:
      slider: {kind: monster, count: 0, rewards: [shift]}

  long_shot:
    title: Long shot
    about: Count the strips. Where will you shoot from?
    theme: clouds
    strips:
      - .  4(slider)  .
      - .  7          .
      - 6  .          3
      - 5  3          4
    puzzle: {dice: [2, 3, 3, 4, 5, 6]}
    tiles:
      slider: {kind: monster, count: 0, rewards: [shift]}

  monster_chase:
    title: Monster chase
    about: Shoot the monsters, or slip past them!
    theme: clouds
    shuffle: false
    strips:
      - 7(ufo)      .  8(ufo)      .  7(ufo)
      - 5           .  6           .  5
      - 6(monster)  .  7(monster)  .  6(monster)
      - 4           .  5           .  4
      - 3           .  4           .  3
    variant: plain
    symbol_die: [1, 1, 2, 2, shift, again]

  a_present:
    title: A present
    about: Win this monster, and it shifts a strip for you.
    theme: clouds
    strips:
      - .           .   .  .  1
      - 16(slider)  .   4  .  .
      - .           11  .  .  .
      - 3           .   6  .  .
    puzzle: {dice: [1, 2, 3, 4, 5, 6]}
    tiles:
      slider: {kind: monster, count: 0, rewards: [shift]}

  air_lift:
    title: Air lift
    about: Win this flying saucer, and it removes a strip for you.
    theme: clouds
    strips:
      - .          .  4  .
      - .          .  .  1
      - .          2  .  .
      - 8(lifter)  5  .  .
      - .          6  .  .
    puzzle: {dice: [1, 2, 3, 4, 5, 6]}
    tiles:
      lifter: {kind: ufo, count: 0, rewards: [remove]}

  pass_it_on:
    title: Pass it on
    about: Two monsters, and no die to shoot with.
    theme: clouds
    strips:
      - .  5           .
      - .  4(slider)   .
      - .  5           .
      - .  10(slider)  .
      - .  6           .
    puzzle: {dice: [4, 4, 5, 5, 6, 6, shift]}
    tiles:
      slider: {kind: monster, count: 0, rewards: [shift]}

  far_away:
    title: Far, far away
    about: One shift will not reach that far.
    theme: clouds
    strips:
      - .           19(slider)  .  .  6
      - 19(slider)  2           .  .  .
      - .           3           .  .  .
      - 5           7           .  .  .
      - .           1           .  .  .
    puzzle: {dice: [1, 2, 2, 3, 4, 5, 6]}
    tiles:
      slider: {kind: monster, count: 0, rewards: [shift]}

  cloud_race:
    title: Cloud race
    about: These tiles hide their arrows until you take them.
    theme: clouds
    shuffle: false
    strips:
      - 6  .  8  .  7
      - .  7  5  9  .
      - 8  .  6  .  5
      - .  5  8  6  .
      - 7  .  4  .  6
      - 4  6  .  7  5
    variant: power
    hidden_backs: true
    dice: 4
    tiles:
      left_spring: {kind: spring, count: 2, arrows: [left, up-left]}
      right_spring: {kind: spring, count: 2, arrows: [up-right, right]}
      left_rocket: {kind: rocket, count: 2, arrows: [up-left, up]}
      right_rocket: {kind: rocket, count: 2, arrows: [up, up-right]}
      shield: {count: 2}

  # Space: the black hole, and everything at once.

  black_hole:
    title: The black hole
    about: Keep out! A black hole sends you back to the ground.
    theme: space
    strips:
      - .  .              2  .
      - .  1(black_hole)  .  9
      - 5  .              3  .
      - .  7              .  .
    puzzle: {dice: [1, 2, 3, 4, 5, 6]}

  star_hopping:
    title: Star hopping
    about: Follow the bounces with your eyes before you hop.
    theme: space
    strips:
      - .               .          2              .              .
      - 7(black_hole)   .          7(black_hole)  10             .
      - .               9(spring)  .              9(black_hole)  14
      - 13(trampoline)  .          9(black_hole)  .              13(trampoline)
      - .               5(spring)  .              8(spring)      .
    puzzle: {dice: [2, 3, 4, 5, 6]}

  near_miss:
    title: Near miss
    about: A black hole rides on its strip, like any tile.
    theme: space
    strips:
      - .  3  .              .
      - .  .  2(black_hole)  9
      - .  2  .              .
      - 4  8  .              .
    puzzle: {dice: [2, 2, 3, 4, 5, 6, shift]}

  deep_space:
    title: Deep space
    about: If you fall past a black hole, it swallows you!
    theme: space
    shuffle: false
    strips:
      - 7              .   8              .   7
      - .              11  .              11  .
      - 5              .   6              .   5
      - 2(black_hole)  7   2(black_hole)  7   2(black_hole)
      - .              5   .              5   .
      - 4              .   3              .   4
    variant: plain
    symbol_die: [1, 2, shift, shift, again, again]

  detour:
    title: Space detour
    about: You cannot shoot a black hole. What else could you do?
    theme: space
    strips:
      - .  .              .   5  .
      - .  .              19  .  .
      - .  6(black_hole)  .   .  4
      - 3  8(rocket)      .   .  .
      - 7  .              4   .  .
    puzzle: {dice: [1, 3, 4, 5, 5, 6, remove]}

  space_walk:
    title: Space walk
    about: Shoes, a monster and a propeller. You need them all!
    theme: space
    strips:
      - .           .             .         20  .
      - 19(slider)  .             6         .   .
      - .           4(propeller)  .         6   .
      - 18          3             8         .   .
      - .           .             5(shoes)  .   .
    puzzle: {dice: [1, 2, 3, 3, 5, 6]}
    tiles:
      slider: {kind: monster, count: 0, rewards: [shift]}

  to_the_moon:
    title: To the moon
    about: The last puzzle! Plan the whole way before you hop.
    theme: space
    strips:
      - .               .          5           .              .
      - .               20         .           2(black_hole)  .
      - .               .          .           3(lifter)      16
      - .               5          .           8(trampoline)  .
      - 15(trampoline)  .          17(rocket)  .              .
      - .               4(spring)  .           3              .
    puzzle: {dice: [2, 3, 4, 5, 6]}
    tiles:
      lifter: {kind: ufo, count: 0, rewards: [remove]}

  grand_final:
    title: The grand final
    about: Everyone is here, and so is every tile. Win the crown!
    theme: space
    shuffle: false
    strips:
      - 5  .  9   .   7
      - .  8  4   10  .
      - 7  .  9   .   6
      - .  6  10  5   .
      - 8  5  .   9   4
      - .  9  6   .   7
      - 6  .  8   3   .
      - 4  7  .   8   5
    variant: expert
