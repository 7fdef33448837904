"""The synthesisers, and what turns their output into a clip."""

import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import soundfile

from tools.languages import kokoro
from tools.sounds import measure, ogg
from tools.sounds.waves import RATE, Wave, faded, resampled, samples

LOUDNESS = -17
"""Three decibels above the effects, so that the voice carries over them."""
_HIGHEST_PEAK = -2.5
_SPEECH, _SILENCE = -25, -45
"""Decibels below the clip's peak."""
_MARGIN = 0.04
_BETWEEN_SENTENCES = 0.25


def _kokoro(voice: str, language: str, text: str) -> Wave:
    pause = (0, samples(_BETWEEN_SENTENCES))
    return np.concatenate([np.pad(_trimmed(wave), pause) for wave in kokoro.sentences(voice, language, text)])


def _pico(locale: str, text: str) -> Wave:
    # A little slower than it would read to a grown-up, and softer, to leave room for its peaks.
    marked_up = f'<speed level="92"><volume level="60">{text}</volume></speed>'
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "line.wav"
        subprocess.run(["pico2wave", "-l", locale, "-w", file, marked_up], check=True)
        wave, rate = soundfile.read(file)
    return resampled(wave, rate, RATE)


VOICES: dict[str, Callable[[str], Wave]] = {
    "en": partial(_kokoro, "af_heart", "en-us"),
    "de": partial(_pico, "de-DE"),
    "fr": partial(_kokoro, "ff_siwis", "fr-fr"),
    "it": partial(_pico, "it-IT"),
}


def record(file: Path, language: str, text: str) -> None:
    wave = _trimmed(VOICES[language](text))
    played = wave
    # Twice, since the codec softens an "s", which can be the loudest moment of a line.
    for _ in range(2):
        wave = wave * 10 ** (min(LOUDNESS - measure.loudness(played), _HIGHEST_PEAK - measure.peak(played)) / 20)
        ogg.write_speech(file, wave)
        played = ogg.read(file)


def _trimmed(wave: Wave) -> Wave:
    """Keeps a faint sound close to the speech, such as a last "t", but not the tick that Pico makes long after it."""
    level = np.abs(wave) / np.abs(wave).max()
    speech, faint = (np.flatnonzero(level > 10 ** (decibels / 20)) for decibels in (_SPEECH, _SILENCE))
    audible = faint[faint < speech[-1] + samples(0.3)]
    margin = samples(_MARGIN)
    return faded(np.pad(wave, margin)[audible[0] : audible[-1] + 2 * margin], _MARGIN, _MARGIN)
