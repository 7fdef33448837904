"""Decodes short sounds, and keeps those that were played last."""

import struct
from collections import OrderedDict
from pathlib import Path

import pygame
from pygame.mixer import Sound

from game.paths import SearchPath

_KEPT_SECONDS = 6
"""About 1 MB. All the sounds together would take twenty times as much, and one is decoded in 2 ms."""
_LARGEST_FILE = 5_000_000
"""Bytes. It is decoded whole, so an hour's recording would fill the memory."""
_SMALLEST_FILE = 200
_SMALLEST_WAV_DATA = 2048
"""Bytes. SDL_mixer 2.8 aborts the whole program when a file comes to no samples, so it is not given such a one."""
_WAV_HEADER = 12
_CHUNK_HEADER = struct.Struct("<4sI")


class SoundCache:
    def __init__(self, assets: SearchPath) -> None:
        self._assets = assets
        self._kept: OrderedDict[str, Sound] = OrderedDict()

    def get(self, name: str) -> Sound | None:
        sound = self._kept.pop(name, None) or self._load(name)
        if sound:
            while self._kept and self.kept_seconds + sound.get_length() > _KEPT_SECONDS:
                self._kept.popitem(last=False)
            self._kept[name] = sound
        return sound

    @property
    def kept_seconds(self) -> float:
        return sum(sound.get_length() for sound in self._kept.values())

    def _load(self, name: str) -> Sound | None:
        """Where a user's file can't be played, ours is."""
        for folder in self._assets.folders:
            if sound := decode(folder / "sounds" / f"{name}.ogg"):
                return sound
        return None


def decode(file: Path) -> Sound | None:
    """None if the file is missing, empty, too large, or of a kind that SDL can't play."""
    try:
        if not (file.is_file() and _SMALLEST_FILE <= file.stat().st_size <= _LARGEST_FILE):
            return None
        if _is_empty_wav(file.read_bytes()):
            return None
        sound = Sound(file)
    except (pygame.error, OSError, ValueError):
        return None
    return sound if sound.get_length() else None


def _is_empty_wav(content: bytes) -> bool:
    """A recorder leaves one behind when it is stopped at once, or before it has written down the length."""
    if not content.startswith(b"RIFF"):
        return False
    place = _WAV_HEADER
    while place + _CHUNK_HEADER.size <= len(content):
        kind, size = _CHUNK_HEADER.unpack_from(content, place)
        place += _CHUNK_HEADER.size
        if kind == b"data":
            return bool(min(size, len(content) - place) < _SMALLEST_WAV_DATA)
        place += size + size % 2
    return True
