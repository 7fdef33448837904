# Come and play. A stroll with a lilt: the clarinet hops up a chord and looks round, and the celesta answers.
tempo: 96
beats: 4
swing: 0.6

instruments:
  clarinet: {program: 71, level: 0, pan: -0.15, dull_above: 2600}
  flute: {program: 73, level: -1, pan: 0.2, dull_above: 1900}
  celesta: {program: 8, level: -2, pan: 0.5, ring: 0.6}
  guitar: {program: 24, level: -6, pan: -0.45, ring: 0.15}
  bass: {program: 32, level: -8}
  strings: {program: 49, level: -12, pan: 0.3, dull_above: 2200}

voicings:
  C: C2 G2 G3 C4 E4
  C7: C2 G2 G3 Bb3 E4
  C/E: E2 G2 G3 C4 E4
  C/G: G2 G2 G3 C4 E4
  Dm7: D2 A2 A3 C4 F4
  D7: D2 A2 F#3 C4 D4
  Em: E2 B2 G3 B3 E4
  E7: E2 B2 G#3 B3 D4
  F: F2 C3 A3 C4 F4
  Fm6: F2 F2 Ab3 C4 D4
  G: G2 D2 G3 B3 D4
  G7: G2 G2 F3 B3 D4
  Gsus: G2 D2 G3 C4 D4
  G/F: F2 F2 G3 B3 D4
  Am: A2 A2 A3 C4 E4

patterns:
  stroll: . . 3+4+5 - . . 3+4+5 - | . . 3+4+5 - . 3 4+5 -
  picking: 3 4 5 4 3 4 5 4
  two_step: 1 - - . 2 - - .
  held: 3+5 3+5

sections:
  door:
    chords: C Am | Dm7 G7
    answer: . . G5 E5 C6 - - - | . . A5 F5 D5 - - -
  question:
    chords: C | Em | F | C/E | Dm7 | C/E Am | D7 | Gsus G
    melody: |
      E4 G4 C5 - - B4 C5 - | B4 - G4 - - - . .    | F4 A4 C5 - - B4 C5 - | G4 - E4 - - - . .
      D4 F4 A4 - - G4 A4 - | G4 - C5 - E5 - - D5  | C5 - A4 - F#4 - A4 - | G4 - - - - - . .
    answer: |
      . | . . . . . B5 G5 E5 | . | . . . . . G5 E5 C5
      . | .                  | . | . . . . D5 G5 B5 D6
  reply:
    chords: C | E7 | Am C7 | F Fm6 | C/G Am | Dm7 G7 | C | C C7
    melody: |
      E4 G4 C5 - - B4 C5 - | D5 - B4 - - - . .   | A4 C5 E5 - - D5 E5 - | F5 - C5 - D5 - - C5
      E5 - G4 - C5 - - B4  | A4 - F5 - B4 - D5 - | C5 - - - - - . .     | .
    second: |
      G4 - E4 -  | G#4 - - E4 | C4 E4 G4 Bb4 | A4 - Ab4 -
      G4 E4 - -  | F4 A4 G4 F4 | E4 - - .    | .
    answer: |
      . | . . . . . B5 G#5 E5 | .                   | .
      . | .                   | . . . . E5 G5 C6 -  | G5 - E5 - C5 E5 G5 -
  meadow:
    chords: F | G/F | Em | Am | Dm7 | Em Am | Dm7 D7 | Gsus G7
    melody: |
      A5 - - - - G5 F5 E5 | D5 - G5 -   | G5 - - - - F5 E5 D5 | C5 - E5 -
      F5 - - - - E5 D5 C5 | B4 G5 E5 C5 | A4 C5 E5 D5         | D5 - - .
    second: |
      C5 - A4 - | B4 - - . | B4 - G4 - | A4 - - .
      A4 - F4 - | G4 - E4 - | F4 - F#4 - | G4 - F4 .
  garden:
    chords: F | C/E | Dm7 | C | F | C/E Am | Dm7 | Gsus G7
    melody: |
      F5 A5 C6 - - - . . | . . G5 - E5 - - - | D5 F5 A5 - - - . . | . . E5 - C5 - - -
      F5 A5 C6 - - - D6 - | E6 - - - C6 - - - | A5 - - - F5 - - -  | G5 - - - . . . .

form:
  - {section: door, celesta: answer, guitar: stroll, bass: two_step}
  - {section: question, clarinet: melody, celesta: answer, guitar: stroll, bass: two_step}
  - {section: reply, clarinet: melody, celesta: answer, guitar: stroll, bass: two_step}
  - {section: meadow, flute: melody, clarinet: second, guitar: picking, bass: two_step, strings: held}
  - {section: garden, celesta: melody, guitar: picking, bass: two_step}
  - {section: reply, flute: melody, clarinet: second, celesta: answer, guitar: stroll, bass: two_step, strings: held}
