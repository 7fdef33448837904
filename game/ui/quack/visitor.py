"""Someone who has come to watch the game, from the quietest corner of the pond."""

import math

from pygame import FRect, Vector2

from game.ui.kit.motion.timeline import Clip, Timeline, Tween, arc
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.viewport import box
from game.ui.quack.layout import Layout

_LARGEST = 124
_SMALLEST = 76
_WATERLINE = (0.5, 0.8)
_STEPS = 12
"""So many spots along each edge of the pond are tried."""


class Visitor:
    def __init__(self, name: str, layout: Layout) -> None:
        self.name = name
        self.rect = _quietest_spot(layout)
        self._faces_left = self.rect.centerx > layout.pond.centerx
        self._trick = Timeline()
        self._tricks_done = 0
        self._offset = Vector2()
        self._angle = 0.0
        self._turned = False

    def advance(self, seconds: float) -> None:
        self._trick.advance(seconds)

    def perform(self) -> None:
        """Its tricks come in turn."""
        if not self._trick.busy:
            tricks = (self._hop, self._paddle, self._somersault)
            self._trick.add(tricks[self._tricks_done % len(tricks)]())
            self._tricks_done += 1

    def cheer(self) -> None:
        if not self._trick.busy:
            self._trick.add(self._hop())

    def _hop(self) -> Clip:
        def step(t: float) -> None:
            self._offset.y = -self.rect.h * 0.25 * arc(t)
            self._angle = 10 * math.sin(t * math.tau)

        yield Tween(0.35, step)
        yield Tween(0.3, step)

    def _paddle(self) -> Clip:
        def step(t: float) -> None:
            away = self.rect.w * 0.6 * arc(t)
            self._offset.x = away if self._faces_left else -away
            self._turned = t < 0.5

        yield Tween(1.3, step)

    def _somersault(self) -> Clip:
        def step(t: float) -> None:
            self._offset.y = -self.rect.h * 0.7 * arc(t)
            self._angle = 360 * t % 360

        yield Tween(0.7, step)

    def draw(self, canvas: Canvas) -> None:
        drift = Vector2(7 * canvas.sway(9), 2.5 * canvas.sway(2.7))
        at = Vector2(self.rect.centerx, self.rect.y + self.rect.h * _WATERLINE[1]) + drift + self._offset
        image = canvas.art(f"pond/visitors/{self.name}", self.rect.w)
        canvas.put(image, at, anchor=_WATERLINE, angle=self._angle, flip=self._faces_left != self._turned)


def _quietest_spot(layout: Layout) -> FRect:
    """The largest size at which it is clear of all lilies; or in a very full pond, where it is most in sight."""
    lilies = [lily.rect.scale_by(0.86) for lily in layout.lilies]

    def hidden(spot: FRect) -> float:
        return sum(spot.clip(lily).w * spot.clip(lily).h for lily in lilies)

    spots = []
    for size in (_LARGEST, (_LARGEST + _SMALLEST) / 2, _SMALLEST):
        area = layout.pond.inflate(-size, -size)
        for y in (area.bottom, area.top):
            spots += [box((area.left + area.w * step / _STEPS, y), size) for step in range(_STEPS + 1)]
    return min(spots, key=hidden)
