"""Smooth lines, as lists of points."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import Vector2

_CURVE_POINTS = 12


def length_of(line: Sequence[Vector2]) -> float:
    return sum(start.distance_to(end) for start, end in pairwise(line))


def at_equal_steps(line: Sequence[Vector2], step: float) -> list[Vector2]:
    """From one end to the other, about so far apart."""
    lengths = [0.0, *accumulate(start.distance_to(end) for start, end in pairwise(line))]
    steps = max(1, round(lengths[-1] / step))
    return [_along(line, lengths, lengths[-1] * index / steps) for index in range(steps + 1)]


def _along(line: Sequence[Vector2], lengths: Sequence[float], distance: float) -> Vector2:
    for index, (before, after) in enumerate(pairwise(lengths)):
        if distance < after:
            return line[index].lerp(line[index + 1], (distance - before) / (after - before))
    return line[-1].copy()


def curve_through(corners: Sequence[Vector2]) -> list[Vector2]:
    padded = [corners[0], *corners, corners[-1]]
    points = []
    for index in range(len(corners) - 1):
        points += [_between(padded[index : index + 4], step / _CURVE_POINTS) for step in range(_CURVE_POINTS)]
    return [*points, corners[-1]]


def _between(corners: Sequence[Vector2], share: float) -> Vector2:
    """A point of the Catmull-Rom curve between the middle two of four corners."""
    before, start, end, after = corners
    bend = 2 * before - 5 * start + 4 * end - after
    twist = 3 * (start - end) + after - before
    return start + ((end - before) * share + bend * share**2 + twist * share**3) / 2
