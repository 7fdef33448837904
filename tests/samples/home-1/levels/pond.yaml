# From the map "pond.tmx". Adding it again replaces this file.
format: 1
quack:
  pond:
    title: pond
    lilies: {yellow: 2, red: 1, green: 1}
    die: [yellow, red, green, blue]
    spots:
      yellow: [[20, 30], [80, 70]]
      red: [[75, 25]]
