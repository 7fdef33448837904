"""What shows that a click has arrived: a button sinks or shakes, a wrong place gets a cross, a miss gets a puff."""

import math
from enum import Enum, auto

from pygame import Vector2

from game.ui.kit.controls.target import Target
from game.ui.kit.motion.timeline import arc
from game.ui.kit.paint.canvas import Canvas

_NUDGE_SECONDS = 0.35
_NUDGE_DISTANCE = 7
_SHAKE_SPEED = 27
_CROSS_SECONDS = 2.0
_CROSS_SIZE = 44
_CROSS_POP = 4
"""The cross grows and shrinks so much faster than it would in one arc."""
_PUFF_SECONDS = 0.45
_PUFF_SIZE = 70
_PUFF_RISE = 24


class _Outcome(Enum):
    CHOSEN = auto()
    REFUSED = auto()


class ClickMarks:
    def __init__(self) -> None:
        self._key = ""
        self._outcome = _Outcome.CHOSEN
        self._age = math.inf
        self._miss = Vector2()
        self._miss_age = math.inf

    def chosen(self, key: str) -> None:
        self._mark(key, _Outcome.CHOSEN)

    def refused(self, key: str) -> None:
        self._mark(key, _Outcome.REFUSED)

    def missed(self, point: Vector2) -> None:
        self._miss = point
        self._miss_age = 0

    def _mark(self, key: str, outcome: _Outcome) -> None:
        self._key = key
        self._outcome = outcome
        self._age = 0

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._miss_age += seconds

    def nudge(self, target: Target) -> tuple[float, float]:
        if target.key != self._key or self._age > _NUDGE_SECONDS:
            return (0, 0)
        if self._outcome is _Outcome.CHOSEN:
            return (0, _NUDGE_DISTANCE * (1 - self._age / _NUDGE_SECONDS))
        return (_NUDGE_DISTANCE * math.sin(self._age * _SHAKE_SPEED), 0)

    def draw(self, canvas: Canvas, targets: list[Target]) -> None:
        if self._outcome is _Outcome.REFUSED and self._age < _CROSS_SECONDS:
            # A button shakes. What is part of the board gets a cross, so that the hand is not taken to mean it.
            zoom = min(1, _CROSS_POP * arc(self._age / _CROSS_SECONDS))
            for target in targets:
                if target.key == self._key and not target.paint:
                    canvas.put(canvas.art("icons/no", _CROSS_SIZE), target.rect.center, zoom=zoom)
        if self._miss_age < _PUFF_SECONDS:
            share = self._miss_age / _PUFF_SECONDS
            canvas.put(canvas.art("props/puff", _PUFF_SIZE), self._miss - (0, _PUFF_RISE * share), zoom=arc(share))
