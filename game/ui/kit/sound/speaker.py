"""The sound device, if there is one. Without it, everything here does nothing."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame
from pygame.mixer import Channel, Sound

from game.paths import SearchPath
from game.ui.kit.sound.decoding import SoundCache, decode
from game.ui.kit.sound.music import Music

RATE = 44100
_VOICE_CHANNEL = 0
_CHANNELS = 16
_WIDEST_PAN = 0.6
"""How much the far loudspeaker is turned down for a sound at the window's edge."""


class Speaker:
    def __init__(self, assets: SearchPath) -> None:
        self.on = True
        self.effects_volume = 1.0
        self.voice_volume = 1.0
        self.music_volume = 1.0
        self.music = Music(assets)
        self._effects = SoundCache(assets)
        self._ready = False
        # Decoding a sentence takes as long as a frame, so it is done on the side.
        self._decoder = ThreadPoolExecutor(1)
        self._line: Future[Sound | None] | None = None
        self._on_failure: Callable[[], None] = lambda: None

    def start(self) -> None:
        """Opening a device can take a while, so this waits until the first frame is on screen."""
        try:
            pygame.mixer.init(RATE, size=-16, channels=2, buffer=1024, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(1)
        self._ready = True

    def adjust(self, on: bool, effects_volume: float, voice_volume: float, music_volume: float = 1.0) -> None:
        self.on = on
        self.effects_volume = effects_volume
        self.voice_volume = voice_volume
        self.music_volume = music_volume
        if self._ready and not on:
            pygame.mixer.stop()

    def play(self, name: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Plays `sounds/<name>.ogg`. `pan` runs from -1 at the window's left edge to 1 at its right."""
        if not (self._ready and self.on):
            return
        sound = self._effects.get(name)
        if not sound:
            return
        sound.stop()  # Hurried clips would pile the same sound up until it clips.
        sound.set_volume(self.effects_volume * max(0.0, volume))
        channel = sound.play()
        if channel and pan:
            lean = _WIDEST_PAN * max(-1.0, min(1.0, pan))
            channel.set_volume(min(1.0, 1 - lean), min(1.0, 1 + lean))

    def keep_music(self, piece: str, seconds: float, resting: bool = False) -> None:
        """For every frame, also at rest. It loops `music/<piece>.ogg`; the empty name is silence."""
        self.music.volume = self.music_volume if self._ready and self.on else 0
        self.music.update(piece, seconds, resting, speaking=self.speaking and self.voice_volume > 0)

    @property
    def speaking(self) -> bool:
        return self._line is not None or (self._ready and Channel(_VOICE_CHANNEL).get_busy())

    @property
    def line_seconds(self) -> float:
        """The length of the clip that is being spoken, or 0 if there is none or it is still being decoded."""
        if self._line or not self._ready:
            return 0
        clip = Channel(_VOICE_CHANNEL).get_sound()
        return clip.get_length() if clip else 0

    def speak(self, file: Path, on_failure: Callable[[], None] = lambda: None) -> None:
        """There is one channel for the voice, so a new line cuts off the last."""
        if self._ready and self.on:
            self._line = self._decoder.submit(decode, file)
            self._on_failure = on_failure

    def update(self) -> None:
        if not (self._line and self._line.done()):
            return
        clip = self._line.result()
        self._line = None
        if not clip:
            self._on_failure()
        elif self.on:
            clip.set_volume(self.voice_volume)
            Channel(_VOICE_CHANNEL).play(clip)

    def close(self) -> None:
        self._decoder.shutdown()
        if self._ready and pygame.mixer.get_init():
            pygame.mixer.stop()  # An effect that ended while pygame quits could lock up with it, as in music.py.
