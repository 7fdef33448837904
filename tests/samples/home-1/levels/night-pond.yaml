format: 1
quack:
  night-pond:
    title: Night pond
    theme: night
    lilies: {pink: 2, brown: 1}
    die: [pink, pink, brown, blue]
    spots:
      pink: [[10, 20], [80, 30]]
