"""Plays a score on the sampled instruments of the Fluid R3 sound font, in a small, soft room."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from tools.music.score import Instrument, Note, Score
from tools.sounds import measure
from tools.sounds.waves import RATE, Wave, clock, noise, samples

SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
"""Where Debian's fluid-soundfont-gm puts it."""

TAIL = 5.0
"""Seconds in which the last notes and the room die away."""

_VELOCITY = 68
_ON_THE_BAR = 7
_ON_THE_BEAT = 3
_SWELL = 8
"""How much louder the middle of four bars is than their ends."""
_UNEVEN_TOUCH = 3
_UNEVEN_TIME = 0.005
_STRUM = 0.009
"""Seconds between the notes of a chord."""
_BREATH = 0.02
_WIDTH = 0.4
"""Of an instrument's own stereo picture. Whole, a piano would partly cancel out on a single loudspeaker."""
_ECHO = 0.34


class Key(NamedTuple):
    at: int
    """In samples."""
    velocity: int
    """0 lets the key go."""
    pitch: int


class Band:
    def __init__(self, sound_font: Path) -> None:
        # Imported by name, so that the checks pass without it.
        self._synth: Any = import_module("tinysoundfont").Synth(samplerate=RATE)
        self._font = self._synth.sfload(str(sound_font))

    def play(self, score: Score) -> Wave:
        """In stereo, one column a side. It is longer than the score by `TAIL`."""
        whole = np.zeros((samples(score.seconds(score.bars) + TAIL), 2))
        for name, instrument in score.instruments:
            notes = [note for note in score.notes if note.instrument == name]
            part = self._part(instrument, sorted(_keys(score, instrument, notes)), len(whole))
            middle = part.mean(axis=1, keepdims=True)
            part = middle + _WIDTH * (part - middle)
            part = _dulled(part, instrument.dull_above)
            # Levelled by measure, since the font's instruments differ by 20 dB.
            gain = 10 ** ((instrument.level - measure.usual_loudness(part.mean(axis=1))) / 20)
            angle = (instrument.pan + 1) * np.pi / 4
            whole += gain * part * (np.cos(angle), np.sin(angle))
        return _in_a_room(whole)

    def _part(self, instrument: Instrument, keys: list[Key], length: int) -> Wave:
        self._synth.sounds_off()
        self._generate(RATE)
        self._synth.program_select(0, self._font, 0, instrument.program)
        wave = np.zeros((length, 2))
        now = 0
        for key in keys:
            wave[now : key.at] = self._generate(key.at - now)
            now = key.at
            if key.velocity:
                self._synth.noteon(0, key.pitch, key.velocity)
            else:
                self._synth.noteoff(0, key.pitch)
        wave[now:] = self._generate(length - now)
        return wave

    def _generate(self, count: int) -> Wave:
        if not count:
            return np.zeros((0, 2))
        return np.frombuffer(self._synth.generate(count), np.float32).reshape(-1, 2).astype(np.float64)


def _keys(score: Score, instrument: Instrument, notes: list[Note]) -> Iterator[Key]:
    """As a person would play them: never quite even, leaning on the beat, and rolling each chord."""
    luck = np.random.default_rng(crc32(f"{score.name} {instrument.program}".encode()))
    for note in notes:
        below = len([other for other in notes if other.start == note.start and other.pitch < note.pitch])
        start = max(0, score.seconds(note.start) + below * _STRUM + luck.normal(0, _UNEVEN_TIME))
        end = score.seconds(note.start + note.length) + instrument.ring - _BREATH
        velocity = _VELOCITY + _stress(score, note) + luck.normal(0, _UNEVEN_TOUCH)
        yield Key(samples(start), round(velocity), note.pitch)
        yield Key(samples(end), 0, note.pitch)


def _stress(score: Score, note: Note) -> float:
    swell: float = _SWELL * np.sin(np.pi * (note.start % 4) / 4)
    beat = round(note.start * score.beats, 3)
    if beat % score.beats == 0:
        return swell + _ON_THE_BAR
    return swell + _ON_THE_BEAT if beat % 1 == 0 else swell


def _dulled(wave: Wave, above: float) -> Wave:
    size = 1 << len(wave).bit_length()
    pitches = np.fft.rfftfreq(size, 1 / RATE)[:, np.newaxis]
    spectrum = np.fft.rfft(wave, size, axis=0) / np.sqrt(1 + (pitches / above) ** 4)
    return np.fft.irfft(spectrum, axis=0)[: len(wave)]


def _in_a_room(dry: Wave) -> Wave:
    size = 1 << (len(dry) + samples(TAIL)).bit_length()
    sides = [
        np.fft.irfft(np.fft.rfft(dry[:, side], size) * (1 + _ECHO * np.fft.rfft(_echo(side), size))) for side in (0, 1)
    ]
    return np.stack(sides, axis=1)[: len(dry)]


def _echo(side: int) -> Wave:
    """What the room makes of a click. Each side has its own, and high notes die sooner than low ones."""
    seconds = 2.0
    time = clock(seconds)
    bands = ((250, 0.3, 1.0), (900, 0.27, 1.5), (3000, 0.15, 1.6))
    echo = np.zeros(len(time))
    for centre, decay, level in bands:
        echo += level * noise(seconds, centre, 0.9, seed=centre + side) * np.exp(-time / decay)
    echo *= np.clip((time - 0.015) / 0.03, 0, 1)
    middle: float = np.sqrt(np.mean(np.abs(np.fft.rfft(echo)[400:4000]) ** 2))  # 200 to 2000 Hz
    return echo / middle
