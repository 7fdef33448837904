# Alle meine Entchen, the traditional German song, as a village band's polka of our own.
tempo: 76
beats: 2

instruments:
  clarinet: {program: 71, level: -2, pan: 0.4, dull_above: 2600}
  accordion: {program: 21, level: -3, pan: -0.4, dull_above: 2600}
  tuba: {program: 58, level: 0}

voicings:
  C: C2 G2 G3 C4 E4
  C7: C2 E2 G3 Bb3 E4
  F: F2 C2 A3 C4 F4
  G7: G2 D2 G3 B3 F4
  Am: A2 E2 A3 C4 E4
  Dm: D2 F2 A3 D4 F4

patterns:
  oom: 1 - . . 2 - . .
  pah: . . 3+4+5 . . . 3+4+5 .

sections:
  opening:
    chords: G7 | C
    waddle: G5 F5 E5 D5 G4 . B4 . | C5 . G4 . C5 . . .
  verse:
    chords: C | C C7 | F | C | F | C | Dm G7 | C Am | G7 | C
    melody: |
      C4 D4 E4 F4 | G4 G4
      A4 A4 A4 A4 | G4 -
      A4 A4 A4 A4 | G4 -
      F4 F4 F4 F4 | E4 E4
      G4 G4 G4 G4 | C4 -
    waddle: |
      . | . | . | . . . . E5 D5 C5 . | . | . . . . C5 D5 E5 .
      D5 - B4 - | C5 - - . | D5 - F5 - | E5 - - - . . . .
  close:
    chords: Dm G7 | C
    melody: F4 A4 G4 B4 | C5 -
    waddle: A5 . F5 . D5 E5 F5 D5 | E5 - - - C6 . . .

form:
  - {section: opening, clarinet: waddle, accordion: pah, tuba: oom}
  - {section: verse, frogs: melody, clarinet: waddle, accordion: pah, tuba: oom}
  - {section: close, frogs: melody, clarinet: waddle, accordion: pah, tuba: oom}
