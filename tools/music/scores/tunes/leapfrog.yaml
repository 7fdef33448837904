# Leapfrog, our own. A ragtime strut in which each frog jumps over the one before.
tempo: 112
beats: 4
swing: 0.62

instruments:
  clarinet: {program: 71, level: -2, pan: 0.4, dull_above: 2600}
  banjo: {program: 105, level: -4, pan: -0.45}
  piano: {program: 0, level: -3, pan: 0.15}
  bass: {program: 32, level: 0}

voicings:
  C: C2 G2 G3 C4 E4
  C7: C2 E2 G3 Bb3 E4
  C/G: G2 G2 G3 C4 E4
  D7: D2 A2 F#3 C4 D4
  F: F2 C2 A3 C4 F4
  F#dim: F#2 F#2 A3 C4 Eb4
  G7: G2 D2 G3 B3 F4
  Am: A2 A2 A3 C4 E4

patterns:
  strut: 3+4+5 . 3+4+5 . 3+4+5 . 3+4+5 .
  offbeat: . . 3+4+5 . . . 3+4+5 .
  walk: 1 - - . 2 - - .
  last: 3+4+5 - - .
  root: 1 - - .

sections:
  opening:
    chords: D7 G7
    call: E5 D5 C5 A4 G4 . G4 .
  song:
    chords: C | F C | C Am | D7 G7 | C C7 | F F#dim | C/G G7 | C
    melody: |
      C4 - E4 - D4 - G4 - | A4 G4 - E4 G4 - . .
      E4 - G4 - E4 - C5 - | A4 G4 - E4 D4 - . .
      C4 - G4 - E4 - C5 - | D5 C5 - A4 C5 - . .
      G4 - C5 - D4 E4 D4 - | C4 - - - . . . .
    call: |
      . | . . . . . C5 D5 E5 | . | . . . . . G4 A4 B4
      C5 - Bb4 - | A4 - - - - - C5 Eb5 | E5 - F5 - | E5 - - - G5 E5 D5 C5
  tag:
    chords: F F#dim | C/G G7
    melody: A4 - C5 - A4 - C5 - | E5 - C5 - D5 E5 D5 -
    call: F4 - F#4 - | G4 - B4 -
  close:
    chords: C
    melody: C5 - - .
    call: E5 - G5 A5 C6 . . .

form:
  - {section: opening, clarinet: call, piano: offbeat, bass: walk}
  - {section: song, frogs: melody, clarinet: call, banjo: strut, piano: offbeat, bass: walk}
  - {section: tag, frogs: melody, clarinet: call, banjo: strut, piano: offbeat, bass: walk}
  - {section: close, frogs: melody, clarinet: call, banjo: last, piano: last, bass: root}
