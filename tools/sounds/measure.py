"""What can be known about a sound without hearing it. Levels are decibels below full scale."""

import numpy as np

from .waves import RATE, Wave, samples


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-6)))


def peak(wave: Wave) -> float:
    return decibels(np.abs(wave).max())


def loudness(wave: Wave) -> float:
    """The level of the loudest tenth of a second."""
    return decibels(_levels(wave).max())


def usual_loudness(wave: Wave) -> float:
    """For music: the level that its louder moments reach. Neither its rests nor one stray accent count."""
    levels = _levels(wave)
    return decibels(float(np.quantile(levels[levels > levels.max() / 20], 0.9)))


def _levels(wave: Wave) -> Wave:
    """Of every tenth of a second, with the bass counting less and the treble more, as to the ear."""
    window = samples(0.1)
    padded = np.pad(wave, (window, window + -(len(wave) + 2 * window) % 2**14))  # A round length transforms quickly.
    squared = np.fft.rfftfreq(len(padded), 1 / RATE) ** 2
    ear = squared / (squared + 90**2) * (1 + 0.6 * squared / (squared + 1700**2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * ear) ** 2)
    return np.sqrt((energy[window:] - energy[:-window]) / window)


def pitch(wave: Wave) -> float:
    """In hertz, from the shortest delay after which the wave nearly repeats."""
    finer = 8  # Whole samples would be a sixth of a semitone apart at the top of the choir.
    size = 2 * len(wave) + -2 * len(wave) % 2**14  # A round length transforms quickly.
    likeness = np.fft.irfft(np.abs(np.fft.rfft(wave, size)) ** 2, size * finer)
    likeness = likeness[: samples(0.02) * finer]
    middle = likeness[1:-1]
    crests = (middle > likeness[:-2]) & (middle >= likeness[2:]) & (middle > 0.8 * likeness[0])
    return RATE * finer / (int(np.flatnonzero(crests)[0]) + 1)


def ends(wave: Wave) -> float:
    """The larger of the steps from silence into the sound, and out of it. A large step is heard as a click."""
    return peak(wave[[0, -1]])


def seam(wave: Wave) -> float:
    """The step from a loop's last sample to its first, less the slope that the wave has there anyway."""
    before, across, after = np.diff(wave[[-2, -1, 0, 1]])
    return decibels(abs(across - (before + after) / 2))
