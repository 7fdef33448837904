# The lily waltz, our own. Two hops and a glide, each time a little higher, and home by the scale.
tempo: 144
beats: 3

instruments:
  glockenspiel: {program: 9, level: -8, pan: 0.45, ring: 0.5}
  cello: {program: 42, level: -4, pan: 0.25, dull_above: 2200}
  piano: {program: 0, level: 0, pan: -0.25}

voicings:
  C: C3 G3 C4 E4
  C7: C3 G3 Bb3 E4
  C/G: G2 G3 C4 E4
  Dm: D3 A3 D4 F4
  F: F2 A3 C4 F4
  Fm: F2 Ab3 C4 F4
  G7: G2 G3 B3 F4
  G7/D: D3 G3 B3 F4
  Am: A2 A3 C4 E4

patterns:
  waltz: 1 - 2+3+4 . 2+3+4 .
  last: 1+2+3+4

sections:
  opening:
    chords: C | G7
    drops: E6 . C6 | D6 . G5
  song:
    chords: |
      C | C  | G7/D | G7 | Dm  | G7 | C | C/G
      C | C7 | F    | Fm | C/G | G7 | C
    melody: |
      G3 C4 E4 | G4 - E4 | F4 E4 F4 | D4 - -
      A3 D4 F4 | A4 - G4 | E4 D4 E4 | G4 - -
      C4 E4 G4 | C5 - G4 | A4 G4 A4 | C5 - D5
      E5 C5 G4 | F4 E4 D4 | C4 - -
    drops: |
      . | . | . | . B5 D6 | . | . | . | . C6 E6
      . | . | . | .       | . | . | . E5 G5
    second: |
      .  | .   | .  | .   | F3 | F3 - D3 | C3 | E3 - G3
      G3 | Bb3 | A3 | Ab3 | G3 | B3 - G3 | E3
  close:
    chords: C
    drops: C6 - -

form:
  - {section: opening, glockenspiel: drops, piano: waltz}
  - {section: song, frogs: melody, glockenspiel: drops, cello: second, piano: waltz}
  - {section: close, glockenspiel: drops, piano: last}
