# Up the paper ramp. On tiptoe: the marimba climbs and tumbles, a monster creeps by, and then comes the view.
tempo: 104
beats: 4

instruments:
  marimba: {program: 12, level: 0, pan: -0.2, ring: 0.3}
  bassoon: {program: 70, level: -2, pan: 0.1}
  flute: {program: 73, level: -2, pan: 0.2, dull_above: 1900}
  vibraphone: {program: 11, level: -6, pan: 0.5, ring: 0.2}
  plucked: {program: 45, level: -7, pan: 0.35, ring: 0.2}
  harp: {program: 46, level: -6, pan: -0.45, ring: 0.4}
  bass: {program: 32, level: -8}

voicings:
  C: C2 G2 G3 C4 E4
  C7: C2 C3 G3 Bb3 E4
  C/E: E2 E2 G3 C4 E4
  C/G: G2 G2 G3 C4 E4
  Dm: D2 A2 A3 D4 F4
  Dm7: D2 A2 A3 C4 F4
  D7: D2 D2 A3 C4 F#4
  Em: E2 E2 G3 B3 E4
  E7: E2 B2 G#3 D4 E4
  F: F2 C3 A3 C4 F4
  F#dim: F#2 F#2 A3 C4 Eb4
  G: G2 D2 G3 B3 D4
  G7: G2 G2 F3 B3 D4
  Gsus: G2 G2 G3 C4 D4
  Am: A2 E2 A3 C4 E4

patterns:
  tiptoe: . 3+5 . 4+5
  creeping: . . 4+5 . . . 4+5 . | . . 4+5 . . 3 4+5 .
  steps: 1 - . . 2 - . .
  floating: 1 - - .
  breeze: 3 4 5 4 3 4 5 4

sections:
  ground:
    chords: C | Dm7 G7
  climb:
    chords: C | F C | Dm | G | Am Em | F C/E | Dm7 D7 | G
    melody: |
      C4 . E4 . G4 . E4 G4 | A4 . G4 . E4 - . .  | D4 . F4 . A4 . F4 A4  | B4 . A4 . G4 - . .
      C5 . . A4 B4 . . G4  | A4 . . F4 G4 . . E4 | F4 E4 D4 . E4 D4 C4 . | D4 . G4 . . . . .
    answer: |
      . | . . . . . G5 C6 . | . | . . . . . B5 D6 .
      . | .                 | . | . . . . G5 F5 E5 D5
  summit:
    chords: C | F C | Dm | G | Am C7 | F F#dim | C/G G7 | C
    melody: |
      C4 . E4 . G4 . E4 G4 | A4 . G4 . E4 - . .  | D4 . F4 . A4 . F4 A4 | B4 . A4 . G4 - . .
      C5 . . A4 E5 . . C5  | D5 . C5 . A4 . C5 . | G4 . E4 . F4 E4 D4 . | C4 . . . C5 . . .
    second: |
      E5 - - - | F5 - G5 . | F5 - - - | D5 - - .
      E5 - G5 - | A5 - - - | G5 - - B4 | C5 - - .
    answer: |
      . | . . . . . G5 C6 . | . | . . . . . B5 D6 .
      . | .                 | . | . . G5 . . . . .
  monster:
    chords: Am | Dm | E7 | Am | Dm7 | C | D7 | G
    melody: |
      A2 . C3 . E3 . D#3 E3 | F3 . D3 . A2 - . . | G#2 . B2 . E3 . D3 B2 | C3 . A2 . E3 - . .
      D3 . F3 . A3 . G#3 A3 | G3 . E3 . C3 - . . | D3 . F#3 . A3 . C4 A3 | B3 . G3 . G2 - . .
    answer: |
      . | . . . . . A4 D5 F5 | . | . . . . . A4 C5 E5
      . | . . . . . G4 C5 E5 | . | . . . . . G4 A4 B4
  view:
    chords: F | G | Em | Am | Dm7 | C/E | F | Gsus G7
    melody: |
      A4 - C5 E5 | D5 - - B4 | G4 - B4 D5  | C5 - - E5
      F5 - E5 D5 | E5 - G5 - | A5 G5 E5 C5 | D5 - - .

form:
  - {section: ground, plucked: tiptoe, bass: steps}
  - {section: climb, marimba: melody, vibraphone: answer, plucked: tiptoe, bass: steps}
  - {section: summit, marimba: melody+12, vibraphone: answer, plucked: tiptoe, bass: steps}
  - {section: monster, bassoon: melody, marimba: answer, plucked: creeping}
  - {section: view, flute: melody, harp: breeze, bass: floating}
  - {section: summit, marimba: melody, flute: second, plucked: tiptoe, bass: steps}
