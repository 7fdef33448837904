# Twelve small ponds along one stream, from dawn to night. Each adds one thing to the game.
# A level's `about` is said aloud at its start, so it is one short sentence for a child who cannot read.
format: 1

quack:
  # Colours. There is no blue on the die until the beaver's dam.
  spring:
    title: The misty spring
    about: Roll the die, and find the lily of that colour!
    theme: spring
    variant: younger
    frogs: 3
    lilies: {yellow: 1, red: 1}
    die: [yellow, red]
    spots: {yellow: [[32, 30]], red: [[68, 30]], blue: [[50, 72]]}

  ducklings:
    title: The ducklings' bath
    about: Send all your frogs off, and you win the crown!
    theme: ducklings
    variant: younger
    frogs: 4
    lilies: {yellow: 1, red: 1, purple: 1, green: 1}
    die: [yellow, red, purple, green]
    spots: {yellow: [[50, 4]], red: [[76, 50]], purple: [[24, 50]], green: [[50, 96]], blue: [[50, 50]]}

  # Counting to two, and to three.
  mill:
    title: The water mill
    about: Two lilies of one colour? Then two frogs hop!
    theme: mill
    variant: younger
    frogs: 8
    lilies: {orange: 2, purple: 2, white: 2}
    die: [orange, purple, white]
    spots:
      orange: [[35, 10], [65, 10]]
      purple: [[20, 50], [35, 90]]
      white: [[80, 50], [65, 90]]
      blue: [[50, 50]]

  bridge:
    title: The troll's bridge
    about: One, two, three! Every pink lily gets a frog.
    theme: bridge
    variant: younger
    frogs: 9
    lilies: {pink: 3, yellow: 2, green: 1}
    die: [pink, pink, yellow, green]
    spots:
      pink: [[22, 24], [50, 10], [78, 24]]
      yellow: [[20, 66], [80, 66]]
      green: [[50, 92]]
      blue: [[50, 52]]

  # The water.
  dam:
    title: The beaver's dam
    about: Blue is the water. Splash, and your frog dives in!
    theme: dam
    variant: younger
    frogs: 6
    lilies: {brown: 2, green: 1, yellow: 1}
    die: [brown, green, yellow, blue, blue, blue]
    spots: {brown: [[36, 80], [66, 80]], green: [[22, 42]], yellow: [[80, 42]], blue: [[51, 30]]}

  # A taken colour, the gentle way. Red comes up so often that nobody can miss it.
  picnic:
    title: The bear's picnic
    about: Is your colour taken? Then its frogs dive and make room.
    theme: picnic
    variant: younger
    frogs: 6
    lilies: {red: 2, white: 2, green: 1}
    die: [red, red, red, white, green, blue]
    spots: {red: [[34, 14], [66, 14]], white: [[20, 56], [80, 56]], green: [[50, 92]], blue: [[50, 52]]}

  # Rolling on. With six colours there is room for long runs.
  rainbow:
    title: The rainbow shower
    about: Lots of free lilies! Roll again and again.
    theme: rainbow
    variant: younger
    frogs: 6
    lilies: {red: 1, orange: 1, yellow: 1, green: 1, purple: 1, pink: 1}
    die: [red, orange, yellow, green, purple, pink, blue, blue]
    spots:
      red: [[18, 88]]
      orange: [[18, 48]]
      yellow: [[36, 12]]
      green: [[64, 12]]
      purple: [[82, 48]]
      pink: [[82, 88]]
      blue: [[50, 66]]

  # A taken colour, as in the whole game. Only one frog comes back at a time.
  waterfall:
    title: The waterfall
    about: Watch out! Now frogs on a taken colour come back to you.
    theme: waterfall
    variant: classic
    frogs: 5
    lilies: {orange: 1, pink: 1, white: 1, green: 1}
    die: [orange, pink, white, green, blue, blue]
    spots: {orange: [[50, 8]], pink: [[26, 38]], white: [[74, 38]], green: [[32, 86]], blue: [[66, 82]]}

  # Stopping. Two frogs come back at a time, so it pays.
  jetty:
    title: The sunset jetty
    about: Are many lilies taken? Then you may stop, and be safe.
    theme: jetty
    variant: classic
    frogs: 8
    lilies: {yellow: 2, purple: 2, red: 2}
    die: [yellow, purple, red, blue]
    spots:
      yellow: [[35, 10], [20, 50]]
      purple: [[65, 10], [80, 50]]
      red: [[35, 90], [65, 90]]
      blue: [[50, 50]]

  # More players.
  lanterns:
    title: The lantern boat
    about: Two friends play with you. Everyone gets a turn!
    theme: lanterns
    variant: classic
    frogs: 6
    lilies: {red: 2, yellow: 1, orange: 1, white: 1}
    die: [red, yellow, orange, white, blue, blue]

  fireflies:
    title: The firefly wood
    about: Three friends have come. Who will win the crown?
    theme: fireflies
    variant: classic
    frogs: 6
    lilies: {yellow: 2, white: 1, pink: 1, green: 1}
    die: [yellow, white, pink, green, blue, blue]

  # The pond and the die of the box.
  sea:
    title: The moonlit sea
    about: This is the big pond. Roll again or stop? You choose!
    theme: sea
    variant: classic
    frogs: 8
    lilies: {yellow: 2, red: 2, purple: 1, orange: 1, green: 1}
    die: [yellow, red, purple, orange, green, blue]
    spots:
      yellow: [[28, 12], [56, 10]]
      red: [[58, 90], [86, 86]]
      purple: [[72, 48]]
      orange: [[15, 52]]
      green: [[30, 90]]
      blue: [[44, 50]]

trail:
  title: The stream
  about: Follow the stream, from morning to night!
  picture: cover.svg
  stops:
    - level: spring
      map: day_map
      picture: themes/spring/mole.svg
      at: [22, 35]
      against: [Lulu]
      guided: true
    - level: ducklings
      picture: themes/ducklings/bathtub.svg
      at: [50, 34]
      against: [Otto]
      guided: true
    - level: mill
      picture: themes/mill/wheel.svg
      at: [79, 41]
      against: [Fifi]
    - level: bridge
      picture: themes/bridge/troll.svg
      at: [63, 63]
      against: [Lulu]
    - level: dam
      picture: themes/dam/beaver.svg
      at: [33, 62]
      against: [Otto]
    - level: picnic
      picture: themes/picnic/bear.svg
      at: [28, 90]
      against: [Fifi]
    - level: rainbow
      picture: themes/rainbow/elephant.svg
      at: [56, 91]
      against: [Lulu]
      guided: true
    - level: waterfall
      picture: themes/waterfall/crocodile.svg
      at: [84, 89]
      against: [Otto]
    - level: jetty
      map: night_map
      picture: themes/jetty/pelican.svg
      at: [21, 85]
      against: [Fifi]
      guided: true
    - level: lanterns
      picture: themes/lanterns/dragon.svg
      at: [38, 53]
      against: [Lulu, Otto]
    - level: fireflies
      picture: themes/fireflies/sloth.svg
      at: [57, 86]
      against: [Lulu, Otto, Fifi]
    - level: sea
      picture: themes/sea/octopus.svg
      at: [75, 58]
      against: [Lulu]
