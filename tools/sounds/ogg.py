"""Reads and writes OGG files, the same bytes for the same sound."""

from io import BytesIO
from pathlib import Path

import soundfile

from game.levels.packs.metadata import with_ogg_checksum

from .waves import RATE, Wave, resampled

_SERIAL = slice(14, 18)
_SEGMENTS = 26
_SPEECH_RATE = 16000


def read(path: Path) -> Wave:
    wave, rate = soundfile.read(path)
    return resampled(wave, rate, RATE)


def write(path: Path, wave: Wave) -> None:
    encoded = BytesIO()
    soundfile.write(encoded, wave, RATE, format="OGG", subtype="VORBIS")
    path.write_bytes(_without_serial(encoded.getvalue()))


def write_music(path: Path, wave: Wave) -> None:
    """Stereo Vorbis at about 60 kbit/s."""
    encoded = BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 2, "VORBIS", format="OGG", compression_level=0.85) as file:
        # The encoder crashes on a minute in one piece.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    path.write_bytes(_without_serial(encoded.getvalue()))


def write_speech(path: Path, wave: Wave) -> None:
    """Opus at about 13 kbit/s. Vorbis would spend more on its header than this does on a short line."""
    encoded = BytesIO()
    narrow = resampled(wave, RATE, _SPEECH_RATE)
    soundfile.write(encoded, narrow, _SPEECH_RATE, format="OGG", subtype="OPUS", compression_level=0.97)
    path.write_bytes(_without_serial(encoded.getvalue()))


def _without_serial(stream: bytes) -> bytes:
    """The encoder stamps each page with a random stream number, which would change every file on every run."""
    pages = bytearray()
    while stream:
        body = _SEGMENTS + 1 + stream[_SEGMENTS]
        size = body + sum(stream[_SEGMENTS + 1 : body])
        page = bytearray(stream[:size])
        stream = stream[size:]
        page[_SERIAL] = bytes(4)
        pages += with_ogg_checksum(page)
    return bytes(pages)
