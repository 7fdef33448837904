"""Works out the paths of thrown dice. Seen from above, each is a disc that slows down and bounces off the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import clamp

STEPS = 48
"""Of one throw. Frames fall between them."""
ROOM = 1.46
"""How many edges wide a die's disc is: enough for two dice never to cover each other."""

_BOUNCINESS = 0.8
_SOFTEST_KNOCK = 0.035
"""In discs per step. Dice that meet more slowly only nudge each other, without a sound."""
_MOST_NUDGES = 200
_CLOSE_ENOUGH = 0.2


class Felt(NamedTuple):
    """Where dice roll. They stay inside it, whole."""

    rect: FRect

    def nearest_inside(self, at: Vector2, radius: float) -> Vector2:
        """The point nearest to `at` on which a disc can lie."""
        middle = Vector2(self.rect.center)
        half_width = max(1, self.rect.w / 2 - radius)
        half_height = max(1, self.rect.h / 2 - radius)
        away = at - middle
        return middle + (clamp(away.x, -half_width, half_width), clamp(away.y, -half_height, half_height))


@dataclass
class Disc:
    at: Vector2
    velocity: Vector2
    """In units per step, before it has slowed down."""
    stops_at: float = 1
    """The share of the throw after which it lies still, unless it is nudged."""


class Paths(NamedTuple):
    points: list[list[Vector2]]
    """For each disc, where it is at the start and after each step."""
    knocks: list[tuple[int, str]]
    """The step of each knock, and what is hit."""


def roll_out(discs: Sequence[Disc], felt: Felt, diameter: float) -> Paths:
    paths = Paths([[disc.at] for disc in discs], [])
    for step in range(1, STEPS + 1):
        share = step / STEPS
        audible = _SOFTEST_KNOCK * diameter / max(0.01, 1 - share)
        for disc in discs:
            disc.at = disc.at + disc.velocity * max(0, 1 - share / disc.stops_at)
        for one, other in combinations(discs, 2):
            if _collide(one, other, diameter) > audible:
                paths.knocks.append((step, "die"))
        for disc in discs:
            if _rebound(disc, felt, diameter) > audible:
                paths.knocks.append((step, "wood"))
        if step == STEPS:
            push_apart(discs, felt, diameter)
        for disc, points in zip(discs, paths.points, strict=True):
            points.append(disc.at)
    return paths


def push_apart(discs: Sequence[Disc], felt: Felt, diameter: float, most_nudges: int = _MOST_NUDGES) -> None:
    """Nudges the discs until all are on the felt, and none lies on another."""
    for _ in range(most_nudges):
        overlaps = [_separate(one, other, diameter) for one, other in combinations(discs, 2)]
        for disc in discs:
            disc.at = felt.nearest_inside(disc.at, diameter / 2)
        if max(overlaps, default=0) < _CLOSE_ENOUGH:
            return


def _direction(one: Disc, other: Disc) -> Vector2:
    apart = other.at - one.at
    return apart.normalize() if apart else Vector2(1, 1).normalize()


def _separate(one: Disc, other: Disc, diameter: float) -> float:
    """Returns how far the two overlapped."""
    overlap = diameter - one.at.distance_to(other.at)
    if overlap <= 0:
        return 0
    # A little askew, or a row of discs that is jammed between two rims would never give way.
    push = _direction(one, other).rotate(8) * overlap / 2
    one.at = one.at - push
    other.at = other.at + push
    return overlap


def _collide(one: Disc, other: Disc, diameter: float) -> float:
    """Returns the speed at which the two met."""
    if not _separate(one, other, diameter):
        return 0
    direction = _direction(one, other)
    speed = max(0, (one.velocity - other.velocity).dot(direction))
    kick = direction * speed * (1 + _BOUNCINESS) / 2
    one.velocity = one.velocity - kick
    other.velocity = other.velocity + kick
    return speed


def _rebound(disc: Disc, felt: Felt, diameter: float) -> float:
    """Returns the speed at which the disc met the rim."""
    inward = felt.nearest_inside(disc.at, diameter / 2) - disc.at
    if not inward:
        return 0
    disc.at = disc.at + inward
    inward.normalize_ip()
    speed = max(0, -disc.velocity.dot(inward))
    disc.velocity = disc.velocity + inward * speed * (1 + _BOUNCINESS)
    return speed
