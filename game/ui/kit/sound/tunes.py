"""The tunes that a choir sings at the end of a game, and the names of the sounds that have a pitch."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from game.paths import ASSETS
from game.ui.kit.sound.speaker import Speaker

TUNES = ("twinkle", "lily-waltz", "brother-john", "leapfrog", "ducklings")

PITCHES = range(55, 80)
"""What a frog can sing, as MIDI numbers: the two octaves from the G below middle C."""
SCALE = tuple(pitch for pitch in PITCHES if pitch % 12 in (0, 2, 4, 5, 7, 9, 11))
"""C major, the key of every tune and effect."""

_LONG_NOTE = 0.75
"""Seconds."""


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: int
    phrase: int
    """Counted from 0. A phrase is one line of the song."""

    @property
    def sound(self) -> str:
        return frog_sound(self.pitch, held=self.seconds >= _LONG_NOTE)


@dataclass(frozen=True)
class Tune:
    name: str
    seconds: float
    first_beat: float
    beat: float
    """Seconds from one beat to the next, for whatever sways in time."""
    notes: tuple[Note, ...]


def frog_sound(pitch: int, held: bool = False) -> str:
    return f"frog/{pitch}-held" if held else f"frog/{pitch}"


def xylophone_sound(pitch: int) -> str:
    """For the notes of `SCALE`. It sounds an octave above the frog."""
    return f"xylophone/{pitch}"


def read_tune(name: str) -> Tune:
    written = json.loads((ASSETS / "music" / "tunes" / f"{name}.json").read_bytes())
    notes = tuple(Note(**note) for note in written["notes"])
    return Tune(name, written["seconds"], written["first_beat"], written["beat"], notes)


class Performance:
    """Keeps a tune's time. The accompaniment plays for as long as `update` is called on every frame."""

    _TOO_LATE = 0.25
    """After a stall, the notes that were missed by more than this are left out rather than sung in a heap."""

    def __init__(self, speaker: Speaker, tune: Tune) -> None:
        self.tune = tune
        self.time = 0.0
        self._speaker = speaker

    @property
    def over(self) -> bool:
        return self.time >= self.tune.seconds

    def update(self, seconds: float) -> list[Note]:
        """The notes that begin now. It needs no sound device; with one, it never lags behind the accompaniment."""
        if self.over:
            return []
        before = self.time
        self.time += seconds
        self.time = max(self.time, self._speaker.music.accompany(f"tunes/{self.tune.name}", self.time))
        earliest = max(before, self.time - max(seconds, self._TOO_LATE))
        return [note for note in self.tune.notes if earliest < note.start <= self.time]
