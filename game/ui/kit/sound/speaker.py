"""The sound device, if there is one. Without it, everything here does nothing."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import pygame
from pygame.mixer import Channel, Sound

from game.paths import SearchPath

_VOICE, _AMBIENCE = 0, 1


class Speaker:
    def __init__(self, assets: SearchPath) -> None:
        self._assets = assets
        self.on = True
        self.effects_volume = self.voice_volume = 1.0
        self._ready = False
        self._ambience = ""
        # Decoding a sentence takes as long as a frame, so it is done on the side.
        self._decoder = ThreadPoolExecutor(1)
        self._line: Future[Sound | None] | None = None
        self._effect = lru_cache(maxsize=None)(self._load_effect)

    def start(self) -> None:
        """Opening a device can take a while, so this waits until the first frame is on screen."""
        try:
            pygame.mixer.init(44100, -16, 1, 1024, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(12)
        pygame.mixer.set_reserved(2)
        self._ready = True

    def adjust(self, on: bool, effects_volume: float, voice_volume: float) -> None:
        self.on, self.effects_volume, self.voice_volume = on, effects_volume, voice_volume
        if self._ready:
            Channel(_AMBIENCE).set_volume(effects_volume)
            if not on:
                pygame.mixer.stop()
                self._ambience = ""

    def play(self, name: str) -> None:
        if self._ready and self.on and (sound := self._effect(name)):
            sound.stop()  # Hurried clips would pile the same sound up until it clips.
            sound.set_volume(self.effects_volume)
            sound.play()

    def ambience(self, name: str) -> None:
        """Keeps a loop going; the empty name fades it out."""
        if not (self._ready and self.on) or name == self._ambience:
            return
        self._ambience = name
        if not name:
            Channel(_AMBIENCE).fadeout(800)
        elif sound := self._effect(name):
            Channel(_AMBIENCE).play(sound, loops=-1, fade_ms=800)
            Channel(_AMBIENCE).set_volume(self.effects_volume)

    @property
    def speaking(self) -> bool:
        return self._line is not None or (self._ready and Channel(_VOICE).get_busy())

    def speak(self, file: Path) -> None:
        """There is one channel for the voice, so a new line cuts off the last."""
        if self._ready and self.on:
            self._line = self._decoder.submit(_load, file)

    def update(self) -> None:
        if self._line and self._line.done():
            sound, self._line = self._line.result(), None
            if sound and self.on:
                sound.set_volume(self.voice_volume)
                Channel(_VOICE).play(sound)

    def close(self) -> None:
        self._decoder.shutdown()

    def _load_effect(self, name: str) -> Sound | None:
        file = self._assets.find(f"sounds/{name}.ogg")
        return _load(file) if file else None


def _load(file: Path) -> Sound | None:
    try:
        return Sound(file)
    except (pygame.error, OSError):
        return None  # A parent's recording may be anything; a game without it is still a game.
