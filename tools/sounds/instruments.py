"""The instruments from which the sounds are put together."""

from collections.abc import Iterable, Sequence

import numpy as np

from .waves import RATE, Wave, clock, curve, faded, hertz, mix, noise, run, struck, tone, wobble

Mode = tuple[float, float, float]
"""One way in which a struck thing rings: its pitch, level and length, each relative to the lowest mode's."""


def _ring(pitch: float, seconds: float, modes: Iterable[Mode], rise: float = 0.003) -> Wave:
    return mix(
        *(
            (0, level * struck(np.sin(2 * np.pi * pitch * ratio * clock(seconds * length)), rise))
            for ratio, level, length in modes
        )
    )


def marimba(note: str, seconds: float = 0.4) -> Wave:
    return _ring(hertz(note), seconds, [(1, 1, 1), (2, 0.08, 0.6), (4, 0.25, 0.3), (9.8, 0.03, 0.1)])


def xylophone(pitch: float, seconds: float) -> Wave:
    return _ring(pitch, seconds, [(1, 1, 1), (3, 0.22, 0.3), (6.2, 0.05, 0.1)], rise=0.002)


def harp(note: str) -> Wave:
    return _ring(hertz(note), 0.7, [(1, 1, 1), (2, 0.5, 0.7), (3, 0.2, 0.45), (4, 0.08, 0.3)])


def music_box(note: str, seconds: float = 0.7) -> Wave:
    return _ring(hertz(note), seconds, [(1, 1, 1), (2, 0.18, 0.6), (3, 0.05, 0.4), (6.27, 0.03, 0.1)])


def bell(pitch: float, seconds: float) -> Wave:
    """A small bell under a felt hammer. Its two lowest modes beat slowly against each other."""
    return _ring(
        pitch, seconds, [(1, 1, 1), (1.003, 0.3, 1), (2, 0.3, 0.6), (3.01, 0.1, 0.35), (4.2, 0.04, 0.2)], 0.006
    )


def wood(pitch: float, seconds: float = 0.07) -> Wave:
    block = _ring(pitch, seconds, [(1, 1, 1), (1.58, 0.5, 0.7), (2.44, 0.25, 0.5)], rise=0.001)
    return mix((0, block), (0, 0.3 * struck(noise(0.015, pitch * 1.8, seed=round(pitch)), 0.001)))


def drum(pitch: float, seconds: float) -> Wave:
    """A padded tom. Its harmonics let a laptop's speakers, which have no bass, suggest the low note."""
    return struck(tone(pitch * (1 + 0.7 * np.exp(-clock(seconds) / 0.025)), (1, 0.45, 0.2, 0.08)), 0.004)


def whistle(pitch: Wave) -> Wave:
    """A slide whistle: nearly pure, with a little breath around the note."""
    seconds = len(pitch) / RATE
    breath = 1 + 0.1 * noise(seconds, 150, 1.2)
    return faded(tone(pitch * wobble(seconds, 7, 0.012), (1, 0.08, 0.1)) * breath, 0.02, seconds / 3)


def bubble(pitch: float, seconds: float = 0.09) -> Wave:
    """A bubble's note rises as it nears the surface."""
    return struck(tone(pitch * 2 ** (1.5 * clock(seconds) / seconds), (1, 0.06)), 0.004)


def boing(low: float, high: float, seconds: float, rate: float) -> Wave:
    pitch = curve(seconds, low, high, high * 1.05) * wobble(seconds, rate, curve(seconds, 0.22, 0.03))
    return faded(tone(pitch, (1, 0.5, 0.25, 0.1, 0.04)) * curve(seconds, 1, 0.2), 0.006, seconds / 2)


def voice(pitch: Wave, mouth: float | Wave) -> Wave:
    """A sung vowel. The mouth resonates at about 400 Hz for 'oo' and 900 Hz for 'ah'."""
    return tone(pitch, [0.7 / n**1.5 + 0.7 * np.exp(-((np.log2(n * pitch / mouth) / 0.45) ** 2)) for n in range(1, 11)])


def call(seconds: float, pitches: Sequence[float], mouths: Sequence[float], rattle: float = 0) -> Wave:
    """An animal's cry, which glides through the pitches and the mouths. `rattle` is its throat's, in hertz."""
    throat = wobble(seconds, rattle, 0.6)
    return faded(voice(curve(seconds, *pitches), curve(seconds, *mouths)) * throat, seconds / 8, seconds / 3)


def breath(seconds: float, centre: float, seed: int = 0) -> Wave:
    return faded(noise(seconds, centre, 0.5, seed), seconds * 0.3, seconds * 0.6)


def whoosh(seconds: float, *centres: float) -> Wave:
    """Moving air, whose colour passes through each of the centres in turn."""
    weights = np.eye(len(centres))
    bands = [noise(seconds, centre, 0.45, n) * curve(seconds, *weights[n]) for n, centre in enumerate(centres)]
    return faded(run(0, bands), seconds * 0.35, seconds * 0.55)


def sparkle(notes: str, gap: float, seconds: float = 0.45) -> Wave:
    return run(gap, (music_box(note, seconds) for note in notes.split()))


def tune(notes: str, gap: float, seconds: float = 0.3) -> Wave:
    return run(gap, (marimba(note, seconds) for note in notes.split()))
