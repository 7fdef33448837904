# The pond at dusk. A boat song in six-eight: the harp is the water, the flute the evening, the celesta the fireflies.
tempo: 50
beats: 2

instruments:
  flute: {program: 73, level: 0, pan: 0.15, dull_above: 1900}
  clarinet: {program: 71, level: -2, pan: -0.2, dull_above: 2600}
  celesta: {program: 8, level: -2, pan: 0.5, ring: 1}
  harp: {program: 46, level: -4, pan: -0.4, ring: 0.7}
  strings: {program: 49, level: -11, pan: 0.3, dull_above: 2200}

voicings:
  C: C3 G3 C4 E4 G4
  C9: C3 G3 D4 E4 G4
  C7: C3 G3 Bb3 E4 G4
  C/E: E3 G3 C4 E4 G4
  C/G: G2 G3 C4 E4 G4
  Dm7: D3 A3 C4 F4 A4
  D9: D3 A3 C4 F#4 A4
  Em7: E3 G3 B3 D4 G4
  Em/G: G2 E3 B3 E4 G4
  F: F2 F3 C4 F4 A4
  F/C: C3 A3 C4 F4 A4
  Fm6: F2 F3 C4 D4 Ab4
  G: G2 G3 B3 D4 G4
  G7: G2 F3 B3 D4 G4
  Gsus: G2 G3 C4 D4 G4
  Am: A2 E3 C4 E4 A4

patterns:
  ripples: 1 2 3 4 3 2
  rocking: 1 - 2 3+4 - 2
  waves: 1 2 3 5 4 3
  still: 1 2 4 - - -
  mist: 2+4 2+4

sections:
  water:
    chords: C9 | F/C
  question:
    chords: C | F/C | C | Em7 | F | C/E Am | Dm7 | Gsus G
    melody: |
      G4 - - C5 - D5 | E5 - - - D5 C5 | G4 - - C5 - D5  | E5 - G5 D5 - .
      A5 - - G5 - E5 | G5 - E5 C5 - - | D5 - E5 C5 - A4 | D5 - - - - .
  reply:
    chords: C | F/C | Am | Em7 C7 | F | C/E Am | Dm7 G7 | C9
    melody: |
      G4 - - C5 - D5 | E5 - - - D5 C5  | A4 - - C5 - E5  | G5 - - - A5 G5
      C6 - - A5 - G5 | G5 - E5 C5 - E5 | D5 - A4 B4 - D5 | C5 - - - - .
    second: |
      . . . E4 - G4  | A4 - - - - .    | E4 - - A4 - C5 | B4 - - Bb4 - -
      A4 - - C5 - -  | C5 - G4 A4 - -  | F4 - - - - -   | E4 - - - - .
    lights: |
      . | . | . | .
      . | . | . | . . G5 D6 E6 G6
  reeds:
    chords: Am | Em/G | F | C/E | Dm7 | Am | D9 | Gsus G
    melody: |
      E4 - A4 C5 - B4 | B4 - - G4 - .   | F4 - A4 E5 - D5 | C5 - - G4 - .
      F4 - A4 C5 - D5 | E5 - D5 C5 - A4 | A4 - C5 E5 - D5 | D5 - - B4 - .
    lights: |
      . | . . . . E6 B5 | . | . . . . E6 C6
      . | .             | . | . . . . D6 G6
  fireflies:
    chords: F | C/E | Dm7 | C9 | F | Fm6 | C/G | Gsus G7
    melody: |
      . . A5 C6 - E6 | G5 - - - - - | . . F5 A5 - C6  | E5 - - - - -
      . . A5 C6 - E6 | D6 - - C6 - - | E6 - C6 G5 - - | D6 - - - - -

form:
  - {section: water, harp: ripples}
  - {section: question, flute: melody, harp: ripples}
  - {section: reply, flute: melody, celesta: lights, harp: ripples, strings: mist}
  - {section: reeds, clarinet: melody, celesta: lights, harp: rocking}
  - {section: fireflies, celesta: melody, harp: still, strings: mist}
  - {section: reply, flute: melody, clarinet: second, celesta: lights, harp: waves, strings: mist}
  - {section: water, harp: still}
