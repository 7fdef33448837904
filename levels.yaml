# yaml-language-server: $schema=assets/levels.schema.json
#
# The boards of Hop & Quack. Save this file while the game is open, and the change shows at once.
# An update replaces this file, so keep your own levels in your levels folder (a button in the settings opens it).
# `python main.py check` finds mistakes, and docs/modding.md has examples. Whatever follows a # is a comment.
# Levels can also lie along a trail, with a map: assets/packs/climb/levels.yaml is one, with many more puzzles.

format: 1

doodle:
  # A ramp needs only its strips. Everything else in this one is the default, written out.
  # The rulebook shows the strips, the tiles' counts and arrows and the die's sixth face only in pictures,
  # so these are our own. If you have the box, enter the real ones here.
  classic:                        # the name, as in `play doodle --level classic`
    title: Classic                # what the game shows
    shuffle: true                 # false keeps the strips in this order
    strips:                       # 3 to 12, the top one first; 2 to 10 cells; a pad is 1 to 40, a gap is "."
      - 5  .  9  .  4  .  7
      - .  8  3  .  .  10 6
      - 7  .  .  9  .  5  8
      - 3  .  6  10 .  8  .
      - .  9  5  .  4  .  8
      - 10 .  .  7  3  .  6
      - 4  8  .  6  .  9  .
      - .  5  10 .  7  .  9
    dice: 5                       # 2 to 8 numbered dice; two players use one fewer
    symbol_die: [1, 2, shift, shift, remove, again]       # 2 to 12 faces
    tiles:                        # up to 20 of each; what you leave out is not in the bag
      spring: {count: 3, arrows: [up-left, up-right]}     # arrows: left, right, up-left, up, up-right
      trampoline: {count: 3, arrows: [up-left, up, up-right]}
      shoes: {count: 3, arrows: [left, right]}
      propeller: {count: 3, arrows: [up]}
      rocket: {count: 2, arrows: [up-left, up, up-right]}
      shield: {count: 4}
      ufo: {count: 3, rewards: [shift, remove, again]}    # this and the next two: only in the expert game
      monster: {count: 3, rewards: [shift, remove, again]}
      black_hole: {count: 1}
      # A tile of your own takes after a kind:
      # lefty: {kind: rocket, count: 1, arrows: [up-left]}

  # Sums up to six, and a symbol die that never moves a strip: for learning the game.
  first_hops:
    title: First hops
    theme: garden                 # playroom (the default), garden or space
    shuffle: false
    strips:
      - 6  .  5  .  6
      - .  5  6  4  .
      - 5  3  .  6  3
      - 4  .  2  3  .
      - 1  3  .  2  4
    dice: 3
    symbol_die: [1, 1, 2, 2, again, again]
    tiles:
      spring: {count: 3}
      propeller: {count: 2}
      shield: {count: 4}

  # So narrow that Doodlers keep pushing each other off.
  tower:
    title: The tower
    theme: space
    strips:
      - 7  .  5
      - 4  8  .
      - .  6  9
      - 5  .  8
      - 9  4  .
      - .  7  3
      - 6  .  7
      - 3  9  .
      - .  5  8
      - 8  .  4
      - 7  6  .
      - .  4  6
    tiles:
      propeller: {count: 4}
      rocket: {count: 3}
      shield: {count: 6}

  # Play it as the expert game. A strip's highest pad is near the middle, so the monsters sit in the line of fire.
  monster_hunt:
    title: Monster hunt
    variant: expert
    theme: space
    strips:
      - 6  .  9  .  5
      - .  10 4  7  .
      - 5  .  8  .  7
      - .  6  .  9  4
      - 7  .  10 5  .
      - 4  9  .  .  6
      - .  5  8  .  3
      - 6  .  7  10 .
      - .  7  9  .  5
    tiles:
      shield: {count: 3}
      monster: {count: 10}
      ufo: {count: 6}
      black_hole: {count: 1}

  # Few dice, but the bag is full of bounces, and every one of them lies on a 6.
  bouncy_castle:
    title: Bouncy castle
    variant: power
    strips:
      - 3  6  .  5
      - 5  .  6  4
      - .  6  5  3
      - 4  5  6  .
      - 5  6  4  .
      - .  4  6  5
      - 4  6  .  3
      - 3  .  6  5
      - .  6  3  4
      - 5  3  6  .
    dice: 3
    tiles:
      trampoline: {count: 20}
      spring: {count: 6}

  # Few pads, far apart: you build your way by moving strips, and spoil that of the others.
  sliding_puzzle:
    title: Sliding puzzle
    strips:
      - 4  .  .  .  6  .  .
      - .  .  5  .  .  .  3
      - .  6  .  .  .  4  .
      - 3  .  .  .  5  .  .
      - .  .  4  .  .  .  6
      - 5  .  .  .  3  .  .
      - .  6  .  .  .  5  .
    symbol_die: [shift, shift, shift, shift, remove, again]
    tiles:
      shoes: {count: 2}
      shield: {count: 4}
      slider: {kind: monster, count: 5, rewards: [shift]}

  # Eight dice and pads up to twenty, for those who like adding.
  big_sums:
    title: Big sums
    theme: garden
    strips:
      - 12 .  17 .  14 20
      - .  15 11 19 .  13
      - 18 .  13 .  16 12
      - 11 20 .  14 17 .
      - .  16 12 .  19 15
      - 14 .  18 11 .  17
      - 13 19 .  15 12 .
    dice: 8

  # A fixed map: many cheap hops round the edge, or a few dear ones up the middle.
  short_cut:
    title: The short cut
    theme: garden
    shuffle: false
    strips:
      - .  .  .  .  7  .  .  .  .
      - .  .  4  3  12 3  4  .  .
      - 2  3  .  .  13 .  .  3  2
      - 3  .  .  .  12 .  .  .  3
      - 4  2  .  .  11 .  .  2  4
      - .  .  3  4  9  4  3  .  .
      - .  .  .  5  6  5  .  .  .
    symbol_die: [1, 1, 2, 2, again, again]
    tiles:
      shoes: {count: 4}
      shield: {count: 5}

  # 3(monster) is a pad with a tile on it from the start. Each monster can be reached only from straight below.
  guards:
    title: The two guards
    about: Shoot the monsters, slip past them with a shift, or pay for the long way round.
    theme: space
    variant: expert               # what the set-up starts from
    shuffle: false
    strips:
      - .  7  6  .           6  7  .
      - 10 .  .  3(monster)  .  .  10
      - 6  .  .  4           .  .  6
      - .  8  5  .           5  8  .
      - 11 .  .  2(monster)  .  .  11
      - 5  .  .  3           .  .  5
      - .  6  7  .           7  6  .
      - 4  .  5  3           5  .  4
    symbol_die: [1, 1, 2, shift, shift, again]
    tiles:
      shield: {count: 3}
      ufo: {count: 3, rewards: [shift, again]}

  # A strip that ends in < or > starts shifted. Each row of springs has a black hole above it.
  zigzag:
    title: Zigzag springs
    about: Nobody pushes here. Bounce on the springs, and keep out of the black holes.
    theme: garden
    variant: power
    shuffle: false
    pushing: false                # a pad with another Doodler is out of reach
    strips:
      - 9          .              .              10  7
      - .          7(black_hole)  9              .   10         >
      - 7          .              8              .   9
      - 8(spring)  .              7(spring)      .   8(spring)  <
      - 8          .              7              .   6          >
      - .          9              4(black_hole)  8   .
      - 8(spring)  .              7(spring)      .   8(spring)  <
      - 7          8              .              6   9
      - 5          .              7              4   6          >
    tiles:
      spring: {count: 6}
      shield: {count: 3}

  # The bag is empty, so the tiles on the two lowest strips are all there are. Two walls of high numbers wait above.
  toy_shop:
    title: The toy shop
    about: Go shopping first, or run ahead and hope for a big roll?
    shuffle: false
    strips:
      - 8             .         6             .         8
      - 15            17        16            17        15
      - .             5         7             6         .
      - 16            14        18            14        16
      - 6             7         .             4         8
      - 9(rocket)     5         9(rocket)     5         9(rocket)
      - 8(propeller)  4(shoes)  8(propeller)  4(shoes)  8(propeller)
    symbol_die: [1, 1, 2, 2, shift, again]
    tiles: {}

  # As the printed game plays: a tile shows its kind, and its arrows are a surprise until it is turned over.
  surprise_tiles:
    title: Turn it over
    about: Which way does this rocket fly? Take it and see.
    variant: expert
    hidden_backs: true
    strips:
      - 5  .  9  .  4  .  7
      - .  8  3  .  .  10 6
      - 7  .  .  9  .  5  8
      - 3  .  6  10 .  8  .
      - .  9  5  .  4  .  8
      - 10 .  .  7  3  .  6
      - 4  8  .  6  .  9  .
      - .  5  10 .  7  .  9
    tiles:
      spring: {count: 1, arrows: [up-left, up-right]}
      left_spring: {kind: spring, count: 1, arrows: [left, up-left]}
      right_spring: {kind: spring, count: 1, arrows: [up-right, right]}
      trampoline: {count: 1, arrows: [up-left, up, up-right]}
      left_trampoline: {kind: trampoline, count: 1, arrows: [left, up-left, up]}
      right_trampoline: {kind: trampoline, count: 1, arrows: [up, up-right, right]}
      shoes: {count: 2, arrows: [left, right]}
      high_shoes: {kind: shoes, count: 1, arrows: [left, up, right]}
      propeller: {count: 1, arrows: [up]}
      left_propeller: {kind: propeller, count: 1, arrows: [up-left]}
      right_propeller: {kind: propeller, count: 1, arrows: [up-right]}
      rocket: {count: 1, arrows: [up-left, up, up-right]}
      wide_rocket: {kind: rocket, count: 1, arrows: [up-left, up-right]}
      shield: {count: 4}
      ufo: {count: 2, rewards: [shift, again]}
      lifting_ufo: {kind: ufo, count: 1, rewards: [remove]}
      monster: {count: 2, rewards: [remove, again]}
      sliding_monster: {kind: monster, count: 1, rewards: [shift]}
      black_hole: {count: 1}

  # A puzzle is one turn for one player, with dice that never change. `python main.py solve NAME` shows the win.
  two_fives:
    title: Two fives
    about: There are two ways to make 5. Only one leaves the right dice for the top.
    theme: garden
    strips:
      - .  7  .
      - 9  .  4
      - .  5  6
    puzzle: {dice: [1, 2, 3, 4, 6]}

  slide_and_shoot:
    title: Slide and shoot
    about: You need two shifts, and have only one. Who has the other?
    theme: space
    strips:
      - .          .           .  6  .
      - .          15          .  .  8
      - 4(spring)  14(slider)  .  .  7
      - 5          .           .  .  9
      - .          .           3  .  .
    puzzle: {dice: [2, 4, 5, 6, shift], from: [1, 3]}
    tiles:
      slider: {kind: monster, count: 0, rewards: [shift]}

quack:
  # A pond needs only its lilies. Without a die of its own, it gets one face for each colour and one for blue.
  classic:
    title: Lily pond
    lilies: {yellow: 2, red: 2, purple: 1, orange: 1, green: 1}   # 1 to 3 each; also pink, white and brown
    die: [yellow, red, purple, orange, green, blue]               # 2 to 12 faces; blue is the water

  # Half of the die is water, so the frogs are soon gone.
  puddle:
    title: Three-minute puddle
    theme: morning                # dusk (the default), morning or night
    lilies: {yellow: 2, pink: 2, green: 1}
    die: [yellow, pink, green, blue, blue, blue]

  # Every colour, one lily each: long runs of rolls, and little to lose.
  concert:
    title: Night concert
    theme: night
    lilies: {yellow: 1, red: 1, purple: 1, orange: 1, green: 1, pink: 1, white: 1, brown: 1}
    die: [yellow, red, purple, orange, green, pink, white, brown, blue, blue]

  # Three frogs go at once, and three come back.
  daredevil:
    title: Daredevil pond
    lilies: {red: 3, orange: 3, purple: 3}
    die: [red, orange, purple, blue]

  # White comes up most and is worth most: everything turns on whether it is free.
  moon:
    title: Moon lilies
    theme: night
    lilies: {white: 3, purple: 1, pink: 1, green: 1}
    die: [white, white, white, purple, pink, green, blue, blue]
