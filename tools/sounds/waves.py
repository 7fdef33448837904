"""Raw material: tones, noise, envelopes, and ways to put them together. Times are seconds, pitches hertz."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 44100
"""The mixer's usual rate. Any other is resampled on loading, which can put a click into a loop's seam."""

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def hertz(note: str) -> float:
    """The pitch of a note such as `C5`."""
    return 440 * 2 ** (_SEMITONES_FROM_A[note[0]] / 12 + int(note[1]) - 4)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def resampled(wave: Wave, old_rate: int, new_rate: int) -> Wave:
    if old_rate == new_rate:
        return wave
    # Whole seconds keep the transforms quick, and the end from ringing into the start.
    seconds = len(wave) // old_rate + 2
    whole = np.fft.irfft(np.fft.rfft(wave, seconds * old_rate), seconds * new_rate)
    return whole[: len(wave) * new_rate // old_rate] * new_rate / old_rate


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """A line through evenly spaced values, eased at each so that it has no corners."""
    place = np.linspace(0, len(values) - 1, samples(seconds))
    eased = place - np.sin(2 * np.pi * place) / (2 * np.pi)
    return np.interp(eased, np.arange(len(values)), values)


def wobble(seconds: float, rate: float, depth: float | Wave) -> Wave:
    """A factor that swings around 1: vibrato on a pitch, tremolo on a wave."""
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def tone(pitch: Wave, harmonics: Sequence[float | Wave] = (1,)) -> Wave:
    """A tone that follows the pitch, sample by sample."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return mix(*((0, level * np.sin(number * phase)) for number, level in enumerate(harmonics, 1)))


def noise(seconds: float, centre: float, octaves: float = 0.6, seed: int = 0) -> Wave:
    """A soft band of noise, about as loud as a tone. It loops without a seam, being built from its spectrum."""
    size = samples(seconds)
    pitches = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1)
    band = np.exp(-0.5 * (np.log2(pitches / centre) / octaves) ** 2)
    wave = np.fft.irfft(band * np.exp(2j * np.pi * np.random.default_rng(seed).random(len(band))), size)
    return wave / (2 * float(wave.std()))


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    ends = curve(rise, 0, 1), np.ones(len(wave) - samples(rise) - samples(fall)), curve(fall, 1, 0)
    return wave * np.concatenate(ends)


def struck(wave: Wave, rise: float = 0.003) -> Wave:
    """The wave with a quick start, dying away over its length. A slower rise is a softer mallet."""
    return faded(wave * np.exp(-np.linspace(0, 5, len(wave))), rise, len(wave) / RATE / 4)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Waves played together, each from its own starting time."""
    whole = np.zeros(max(samples(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[samples(start) : samples(start) + len(wave)] += wave
    return whole


def run(gap: float, waves: Iterable[Wave]) -> Wave:
    """Waves that start one after another, a gap apart."""
    return mix(*((gap * index, wave) for index, wave in enumerate(waves)))
