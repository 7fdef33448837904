"""Follows a press on something that can be dragged, until it is clear whether it is a click or a drag."""

from collections import deque
from typing import NamedTuple

from pygame import Vector2
from pygame.math import clamp

from game.ui.kit.controls.target import Drag, Target

_FLICK_SECONDS = 0.1
"""A drop's velocity is that of the last so many seconds."""
_SHORTEST_SECONDS = 1 / 60
"""All events of one frame have the same time."""


class _Sample(NamedTuple):
    time: float
    point: Vector2


class Grip:
    def __init__(self, target: Target, start: Vector2, time: float) -> None:
        self.target = target
        self.start = start
        self.drag: Drag | None = None
        """None for as long as it is still a click."""
        self._samples = deque([_Sample(time, start)])

    def move(self, point: Vector2, time: float) -> None:
        self._samples.append(_Sample(time, point))
        while time - self._samples[1].time >= _FLICK_SECONDS:
            self._samples.popleft()
        if self.drag is None and self.target.grab and point.distance_to(self.start) > self.target.slide:
            self.drag = self.target.grab(self.start.copy())
        if self.drag:
            self.drag.move(point.copy())

    def drop(self, point: Vector2, time: float) -> bool:
        """Whether it was a drag."""
        self.move(point, time)
        if self.drag is None:
            return False
        earlier = self._samples[0]
        velocity = (point - earlier.point) / clamp(time - earlier.time, _SHORTEST_SECONDS, _FLICK_SECONDS)
        self.drag.drop(point, velocity)
        return True

    def cancel(self) -> None:
        if self.drag:
            self.drag.cancel()
