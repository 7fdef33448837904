format: 1
trail:
  title: Mia's birthday
  about: Hop all the way to the cake.
  author: Grandpa
  picture: tiles/rocket
  surprise: true
  stops:
    - level: first_hop
      guided: true
    - level: race
      against: {Momo: easy, Bo: medium}
      picture: tiles/spring
      at: [30, 70]
    - level: puddle
      map: morning
    - level: race
      against: hard
    - {level: classic, game: quack, against: Otto}
doodle:
  first_hop:
    title: First hop
    theme: garden
    strips: [3 ., 2 ., 1 .]
    puzzle: {dice: [1, 2, 3]}
  race:
    title: The big race
    strips: [3 4, 4 5, 5 6]
quack:
  puddle:
    lilies: {red: 1, green: 2}
