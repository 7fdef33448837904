# Twinkle, twinkle, little star: the traditional French air "Ah ! vous dirai-je, maman", in our own arrangement.
tempo: 116
beats: 4

instruments:
  celesta: {program: 8, level: -3, pan: 0.45, ring: 0.6}
  harp: {program: 46, level: 0, pan: -0.4, ring: 0.3}
  strings: {program: 49, level: -7, pan: 0.2, dull_above: 2200}

voicings:
  C: C3 G3 C4 E4
  C/E: E3 G3 C4 G4
  C/G: G2 G3 C4 E4
  Dm7: D3 A3 C4 F4
  F: F3 A3 C4 F4
  G: G2 G3 B3 D4
  G7: G2 F3 B3 D4
  Am: A2 A3 C4 E4

patterns:
  ripples: 1 2 4 3 1 2 4 3
  held: 1+3 1+3
  last: 1+2+3+4

sections:
  opening:
    chords: C G7
    stars: C6 G5 E5 G5 D6 B5 G5 -
  song:
    chords: |
      C      | F C/E | Dm7 Am | G7 C
      C/E F  | C/G G | C Dm7  | C/G G
      C      | F C/E | Dm7 Am | G7 C
    melody: |
      C4 C4 G4 G4 | A4 A4 G4 -
      F4 F4 E4 E4 | D4 D4 C4 -
      G4 G4 F4 F4 | E4 E4 D4 -
      G4 G4 F4 F4 | E4 E4 D4 -
      C4 C4 G4 G4 | A4 A4 G4 -
      F4 F4 E4 E4 | D4 D4 C4 -
    stars: |
      .           | . . . . . G5 C6 E6 | .           | . . . . . E5 G5 C6
      E6 - A5 -   | C6 - B5 -          | E6 - A5 -   | C6 - - - B5 G5 A5 B5
      C6 - E6 -   | F6 C6 E6 -         | D6 A5 C6 -  | B5 G5 C6 -
  close:
    chords: C
    stars: G5 C6 E6 G6 C7 - - -

form:
  - {section: opening, celesta: stars, harp: ripples}
  - {section: song, frogs: melody, celesta: stars, harp: ripples, strings: held}
  - {section: close, celesta: stars, harp: last, strings: last}
