"""Fades from one picture of the whole window to the next."""

from pygame import Surface

from game.ui.kit.paint.layers import opaque_surface

_SECONDS = 0.12
_LONGEST_STEP = 0.05
"""A slow frame must not use up the fade."""
_ALMOST_OPAQUE = 254


class Dissolve:
    def __init__(self) -> None:
        self._seconds_left = 0.0
        self._spare: Surface | None = None
        self._before: Surface | None = None

    @property
    def over(self) -> bool:
        return self._seconds_left <= 0

    def begin(self, spare: Surface | None = None) -> None:
        """Copying onto a `spare` surface of the window's size is much quicker than onto fresh memory."""
        self._spare = spare
        self._seconds_left = _SECONDS
        self._before = None

    def stop(self) -> None:
        self._spare = None
        self._seconds_left = 0
        self._before = None

    def update(self, seconds: float) -> None:
        if self._before:
            self._seconds_left -= min(seconds, _LONGEST_STEP)
        if self.over:
            self.stop()

    @property
    def needs_last_frame(self) -> bool:
        return not self.over and self._before is None

    def remember(self, surface: Surface) -> None:
        self._before = self._spare or opaque_surface(surface.size)
        self._before.blit(surface, (0, 0))

    def draw(self, surface: Surface) -> None:
        if self._before:
            self._before.set_alpha(round(_ALMOST_OPAQUE * self._seconds_left / _SECONDS))
            surface.blit(self._before, (0, 0))
