"""Streams one piece of music at a time from its file, and fades it in, out, and under the voice.

Never call `pygame.mixer.music.pause` or `unpause`. They wait for SDL's audio lock and keep hold of the interpreter,
while the audio thread holds that lock and waits for the interpreter whenever an effect ends. That freezes the window.
"""

import os

import pygame

from game.paths import SearchPath

_RISE = 1.2
"""Seconds from silence to full level."""
_FALL = 0.3
_FALL_AT_REST = 2.0
_UNDER_VOICE = 0.4
"""The level while a line is spoken: 8 dB down."""
_PAUSE_IN_SPEECH = 0.5
"""The music stays down for this long after a line, so that it does not swell between two."""


class Music:
    """It is told on every frame what should be heard, so nothing plays on because someone forgot to stop it."""

    def __init__(self, assets: SearchPath) -> None:
        self.volume = 0.0
        """At 0 nothing is decoded. It is 0 too while the sound is off, or there is no device."""
        self._assets = assets
        self._name = ""
        self._playing = False
        self._level = 0.0
        self._since_speech = _PAUSE_IN_SPEECH
        self._accompaniment: tuple[str, float] | None = None
        self._started_at = 0.0
        self._left_at: dict[str, float] = {}

    def accompany(self, name: str, seconds_in: float) -> float:
        """Plays this instead of the scene's piece, for one more frame. Returns how far it has really got."""
        self._accompaniment = (name, seconds_in)
        if self._playing and self._name == name:
            return self._position()
        return seconds_in

    def update(self, piece: str, seconds: float, resting: bool, speaking: bool) -> None:
        accompaniment = self._accompaniment
        self._accompaniment = None
        wanted, start = accompaniment or (piece, self._left_at.get(piece, 0.0))
        self._since_speech = 0 if speaking else self._since_speech + seconds
        if not self.volume:
            self._stop()
        elif resting:
            self._rest(seconds)
        elif wanted != self._name:
            self._fade(0, seconds / _FALL)
            if not self._level:
                self._switch(wanted, start, looping=accompaniment is None)
        elif self._playing:
            goal = _UNDER_VOICE if self._since_speech < _PAUSE_IN_SPEECH else 1
            self._fade(goal, seconds / (_RISE if goal > self._level else _FALL))

    def _rest(self, seconds: float) -> None:
        """The piece stops, and later goes on from where it was."""
        self._fade(0, seconds / _FALL_AT_REST)
        if self._playing and not self._level:
            self._left_at = {self._name: self._position()}
            self._stop()

    def _position(self) -> float:
        return self._started_at + pygame.mixer.music.get_pos() / 1000

    def _fade(self, goal: float, step: float) -> None:
        # SDL's own fade cannot stop half-way, and makes the next piece's start wait for it.
        self._level += max(-step, min(step, goal - self._level))
        if self._playing:
            pygame.mixer.music.set_volume(self._level * self.volume)

    def _switch(self, name: str, start: float, looping: bool) -> None:
        self._stop()
        self._name = name
        self._left_at = {}
        # A piece fades in. An accompaniment has its own beginning, which must be heard.
        level = 0 if looping else 1
        files = [folder / "music" / f"{name}.ogg" for folder in self._assets.folders]
        for file in filter(os.path.isfile, files):
            try:
                pygame.mixer.music.load(file)
                pygame.mixer.music.set_volume(level * self.volume)
                self._started_at = _play(start, looping)
            except (pygame.error, OSError):
                continue  # Where a user's file can't be played, ours is.
            self._playing = True
            self._level = level
            return

    def _stop(self) -> None:
        if self._playing:
            pygame.mixer.music.unload()
        self._name = ""
        self._playing = False
        self._level = 0


def _play(start: float, looping: bool) -> float:
    """Returns where it began: at the beginning, if the piece had already gone round once."""
    if not looping:
        pygame.mixer.music.play(0, start)
        return start
    try:
        pygame.mixer.music.play(-1, start)
    except pygame.error:
        pygame.mixer.music.play(-1)
        return 0
    return start
