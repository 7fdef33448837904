# Frère Jacques, the traditional round, in our own arrangement. The flute comes in two bars after the frogs.
tempo: 108
beats: 4

instruments:
  flute: {program: 73, level: -3, pan: 0.4, dull_above: 1900}
  bells: {program: 8, level: -4, pan: 0.1, ring: 0.8}
  guitar: {program: 24, level: 0, pan: -0.4, ring: 0.1}
  bass: {program: 32, level: -2}

voicings:
  C: C2 G2 G3 C4 E4
  G: G2 G2 G3 B3 D4

patterns:
  picking: 3 4+5 3 4+5 3 4+5 3 4+5
  tolling: 1 2 1 -
  last: 3+4+5
  root: 1 - - -

sections:
  opening:
    chords: C G C -
    chime: C6 G5 C6 -
  song:
    chords: C | C | C | C | C | C | C G C - | C G C -
    melody: |
      C4 D4 E4 C4 | C4 D4 E4 C4
      E4 F4 G4 -  | E4 F4 G4 -
      G4 A4 G4 F4 E4 - C4 - | G4 A4 G4 F4 E4 - C4 -
      C4 G3 C4 -  | C4 G3 C4 -
    round: |
      . | . | C5 D5 E5 C5 | C5 D5 E5 C5
      E5 F5 G5 - | E5 F5 G5 - | G5 A5 G5 F5 E5 - C5 - | G5 A5 G5 F5 E5 - C5 -
    chime: . | . | . | . | . | . | C6 G5 C6 - | C6 G5 C6 -
  echo:
    chords: C G C - | C G C -
    melody: E4 D4 C4 - | G4 B4 C5 -
    round: C5 G4 C5 - | E5 D5 E5 -
  close:
    chords: C
    chime: C5 E5 G5 C6 - - - -

form:
  - {section: opening, bells: chime, guitar: picking, bass: tolling}
  - {section: song, frogs: melody, flute: round, bells: chime, guitar: picking, bass: tolling}
  - {section: echo, frogs: melody, flute: round, guitar: picking, bass: tolling}
  - {section: close, bells: chime, guitar: last, bass: root}
