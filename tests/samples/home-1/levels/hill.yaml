# Mind the gap!
doodle:
  hill:
    strips: [5 . 9, . 8 3, 7 4 .]
