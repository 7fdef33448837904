"""Records what SDL_mixer really plays where a piece ends and begins again."""

import os
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pygame

from tools.sounds import measure, ogg
from tools.sounds.waves import RATE, Wave, samples

_EACH_SIDE = 0.25
"""Seconds that are compared, before the seam and after it."""
_BYTES_A_SECOND = RATE * 2 * 2
_FULL_SCALE = 32768


def seam_as_played(file: Path) -> float:
    """The largest difference, in decibels, between the mixer's output and the file's end joined to its start."""
    piece = ogg.read(file)
    side = samples(_EACH_SIDE)
    joined = np.concatenate([piece[-side:], piece[:side]])
    played = _record(file, start=len(piece) / RATE - 2 * _EACH_SIDE, seconds=4 * _EACH_SIDE)
    # Lined up by what comes before the seam alone, so that a gap or a jump spoils all that comes after it.
    begin = _place_of(joined[:side, 0], played[: len(played) - side, 0])
    return measure.peak(played[begin : begin + len(joined)] - joined)


def _place_of(part: Wave, whole: Wave) -> int:
    size = len(whole) + len(part)
    likeness = np.fft.irfft(np.fft.rfft(whole, size) * np.conj(np.fft.rfft(part, size)), size)
    energy = np.cumsum(np.pad(whole, (1, 0)) ** 2)
    energies = energy[len(part) :] - energy[: -len(part)]
    return int(np.argmin(energies - 2 * likeness[: len(energies)]))


def _record(file: Path, start: float, seconds: float) -> Wave:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "output.raw"
        with patch.dict(os.environ, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(output)):
            pygame.mixer.quit()
            pygame.mixer.init(RATE, size=-16, channels=2, buffer=1024, allowedchanges=0)
        try:
            pygame.mixer.music.load(file)
            pygame.mixer.music.set_volume(1)
            pygame.mixer.music.play(-1, start)
            enough = output.stat().st_size + seconds * _BYTES_A_SECOND
            while output.stat().st_size < enough:
                time.sleep(0.01)
        finally:
            pygame.mixer.quit()
        return np.fromfile(output, np.int16).reshape(-1, 2).astype(np.float64) / _FULL_SCALE
