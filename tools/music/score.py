"""Reads a score, which is YAML.

A staff is bars between `|`, and the signs in a bar share its time evenly:

    E4 F#4 Bb3   notes; C4 is middle C        -       holds the note before
    C4+E4        notes together               .       a rest
    1 2 3        the notes of the present chord, counted from the bass as `voicings` spells it

`sections` give the chords and the staffs that go with them; `patterns` are staffs that fit any chords, and repeat.
`form` lists the sections in order, and what each instrument plays in them. `melody+12` is an octave up.
In a tune, the instrument `frogs` is not rendered: the game sings it, and each line of its staff is a phrase.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import yaml

SCORES = Path(__file__).with_name("scores")
CHOIR = "frogs"

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_HOLD = "-"
_REST = "."


@dataclass(frozen=True)
class Instrument:
    program: int
    """Its number in General MIDI, counted from 0."""
    level: float = 0
    """Decibels, against the other instruments."""
    pan: float = 0
    ring: float = 0
    """Seconds for which a note sounds on after its written end, as on a harp."""
    dull_above: float = 5500
    """Hertz. The music stays out of the way of the voice's consonants."""


class Sign(NamedTuple):
    text: str
    start: float
    """In bars, like `length`."""
    length: float
    line: int


class Note(NamedTuple):
    instrument: str
    pitch: int
    start: float
    """In bars, like `length`."""
    length: float
    phrase: int
    chord: tuple[int, ...]


@dataclass(frozen=True)
class Score:
    name: str
    tempo: float
    beats: int
    """In a bar."""
    swing: float = 0.5
    """The share of a beat that its first half takes."""
    instruments: tuple[tuple[str, Instrument], ...] = ()
    bars: int = 0
    notes: tuple[Note, ...] = ()

    @property
    def beat(self) -> float:
        return 60 / self.tempo

    def seconds(self, bars: float) -> float:
        """When that place in the score is reached."""
        beats, part = divmod(bars * self.beats, 1)
        swung = 2 * part * self.swing if part < 0.5 else 1 - 2 * (1 - part) * (1 - self.swing)
        return (beats + swung) * self.beat


def read(name: str) -> Score:
    written = yaml.safe_load((SCORES / f"{name}.yaml").read_text(encoding="utf-8"))
    instruments = tuple((name, Instrument(**facts)) for name, facts in written["instruments"].items())
    score = Score(name, written["tempo"], written["beats"], written.get("swing", 0.5), instruments)
    for entry in written["form"]:
        parts = dict(entry)
        section = written["sections"][parts.pop("section")]
        notes = [note for instrument in parts for note in _part(written, section, instrument, parts[instrument], score)]
        score = replace(score, bars=score.bars + _bars(section["chords"]), notes=(*score.notes, *notes))
    return score


def pitch(note: str) -> int:
    found = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if not found:
        raise ValueError(f"{note} is not a note")
    return _SEMITONES[found[1]] + _ACCIDENTALS[found[2]] + 12 * (int(found[3]) + 1)


def signs(staff: str) -> list[Sign]:
    """Without the holds, which lengthen the sign before them."""
    found: list[Sign] = []
    for number, (line, bar) in enumerate(_split(staff)):
        length = 1 / len(bar)
        for index, text in enumerate(bar):
            if text == _HOLD:
                found[-1] = found[-1]._replace(length=found[-1].length + length)
            else:
                found.append(Sign(text, number + index / len(bar), length, line))
    return found


def _part(written: Any, section: Any, instrument: str, plays: str, before: Score) -> Iterator[Note]:
    name, shift = re.findall(r"([a-z_]+)([+-]\d+)?", plays)[0]
    bars = _bars(section["chords"])
    staff = section.get(name) or written["patterns"][name]
    if bars % _bars(staff) or (name in section and bars != _bars(staff)):
        raise ValueError(f"{before.name}: {name} has {_bars(staff)} bars, but its chords have {bars}")
    chords = signs(section["chords"])
    first_phrase = max((note.phrase + 1 for note in before.notes if note.instrument == instrument), default=0)
    for sign in signs("|".join([staff] * (bars // _bars(staff)))):
        if sign.text == _REST:
            continue
        symbol = next(chord.text for chord in reversed(chords) if chord.start <= sign.start)
        chord = tuple(map(pitch, written["voicings"][symbol].split()))
        for text in sign.text.split("+"):
            number = (chord[int(text) - 1] if text.isdigit() else pitch(text)) + int(shift or 0)
            yield Note(instrument, number, before.bars + sign.start, sign.length, first_phrase + sign.line, chord)


def _split(staff: str) -> list[tuple[int, list[str]]]:
    """Each bar's signs, after the number of its line."""
    lines = enumerate(staff.splitlines())
    return [(number, bar.split()) for number, line in lines for bar in line.split("|") if bar.strip()]


def _bars(staff: str) -> int:
    return len(_split(staff))
