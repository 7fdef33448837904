format: 1
quack:
  my-pond:
    title: My pond
    lilies: {red: 3, purple: 2, brown: 3, green: 3, pink: 3}
    die: [red, purple, brown, green, pink, blue, blue]
