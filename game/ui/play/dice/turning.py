"""How a rolling die is turned at each point of its path."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2, Vector3
from pygame.math import lerp

from game.ui.play.dice.die import Die
from game.ui.play.dice.rolling import STEPS

_DEGREES_PER_EDGE = 80
_LEAST_DEGREES_PER_STEP = 16
"""At the start. Even a die that is hemmed in is seen to turn."""


class Turn(NamedTuple):
    """A rotation, as a quaternion."""

    real: float
    vector: Vector3

    @classmethod
    def about(cls, axis: Vector3, degrees: float) -> "Turn":
        half = math.radians(degrees) / 2
        return cls(math.cos(half), axis.normalize() * math.sin(half))

    def then(self, later: "Turn") -> "Turn":
        real = later.real * self.real - later.vector.dot(self.vector)
        return Turn(real, later.real * self.vector + self.real * later.vector + later.vector.cross(self.vector))

    def blend(self, other: "Turn", share: float) -> "Turn":
        return Turn(lerp(self.real, other.real, share), self.vector.lerp(other.vector, share))

    def apply_to(self, die: Die) -> None:
        if self.vector.length() < 0.001:
            die.spin = 0
        else:
            die.spin = math.degrees(2 * math.atan2(self.vector.length(), self.real))
            die.axis = self.vector.normalize()


def turns_along(points: Sequence[Vector2], edge: float) -> list[Turn]:
    """How a die is turned at each point. It is rolled backwards from where it rests, so the right face ends on top."""
    turns = [Turn(1, Vector3())]
    for steps_left, (later, earlier) in enumerate(pairwise(reversed(points))):
        back = earlier - later
        degrees = max(_DEGREES_PER_EDGE * back.length() / edge, _LEAST_DEGREES_PER_STEP * steps_left / STEPS)
        axis = Vector3(-back.y, back.x, 0) if back else Vector3(1, 0, 0)
        turns.append(turns[-1].then(Turn.about(axis, degrees)))
    return turns[::-1]
