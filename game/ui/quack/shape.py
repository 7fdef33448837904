"""Where a level's lilies float. The editor, the thumbnail and the game only enlarge this shape, and never bend it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from pygame import FRect, Vector2
from pygame.math import clamp

from game.levels.level import Level, Spot
from game.rules import Pond
from game.rules.quack.board import WATER
from game.ui.kit.viewport import box

POND = FRect(0, 0, 120, 70)
"""What a level's spots are percentages of, in the shape's own units. A map's water has the same proportions."""

_FORESHORTENING = 1.3
"""A lily is so much wider than deep, and may come so much closer from behind than from the side."""
_NARROWEST = 16
_WIDEST = 46
_OVERLAP = 1.06
"""The ripples round two lilies may touch."""
_CLUSTER = Vector2(54, 32)
"""Half the size of the oval in which the game places lilies."""
_GOLDEN_ANGLE = 137.508
_DRIFT_STEPS = 40
_OPEN_SPOTS = [Vector2(x, y) for y in range(0, 71, 5) for x in range(0, 121, 5)]

# These are shares of a lily's width.
_FROG = 0.56
_SIGN = 0.27
_SIGN_PLACE = Vector2(-0.24, 0.13)
"""Off the middle, where neither the frog's feet nor the pointing hand reach it."""
_BEHIND = 0.465
_IN_FRONT = 0.3


@dataclass(frozen=True)
class Lily:
    """The hole of open water is one too, of the colour WATER."""

    colour: str
    at: Vector2
    """Where a frog's feet go."""
    width: float

    def dipped(self, depth: float) -> "Lily":
        return Lily(self.colour, self.at + (0, depth), self.width)

    @property
    def frog_size(self) -> float:
        return round(self.width * _FROG)

    @property
    def sign(self) -> FRect:
        """The disc with the die's shape for this colour."""
        return box(self.at + _SIGN_PLACE * self.width, round(self.width * _SIGN))

    @property
    def rect(self) -> FRect:
        """With room for its frog."""
        top = self.at.y - _BEHIND * self.width
        return FRect(self.at.x - self.width / 2, top, self.width, (_BEHIND + _IN_FRONT) * self.width)


def shape_of(level: Level) -> tuple[Lily, ...]:
    """The lilies in the order of the level's colours, and last the hole."""
    assert isinstance(level.board, Pond)
    return _shape(level.board.lilies, level.spots)


def fit(lilies: Sequence[Lily], area: FRect, widest: float) -> list[Lily]:
    """As large as the area allows, and in its middle."""
    bounds = lilies[0].rect.unionall([lily.rect for lily in lilies])
    zoom = min(area.w / bounds.w, area.h / bounds.h, widest / lilies[0].width)
    origin = area.center - Vector2(bounds.center) * zoom
    return [Lily(lily.colour, origin + lily.at * zoom, int(lily.width * zoom)) for lily in lilies]


def point_of(spot: Spot) -> Vector2:
    across, down = spot
    return Vector2(POND.w * across / 100, POND.h * down / 100)


def spot_of(point: Vector2) -> Spot:
    return round(100 * clamp(point.x / POND.w, 0, 1)), round(100 * clamp(point.y / POND.h, 0, 1))


def apart(one: Vector2, other: Vector2) -> float:
    """The greatest width at which two lilies at these points stay clear of each other."""
    return math.hypot(one.x - other.x, (one.y - other.y) * _FORESHORTENING)


@lru_cache(maxsize=64)
def _shape(counts: tuple[tuple[str, int], ...], spots: tuple[tuple[str, tuple[Spot, ...]], ...]) -> tuple[Lily, ...]:
    colours = [colour for colour, count in counts for _ in range(count)] + [WATER]
    width = _natural_width(len(colours))
    points = _around_spots(colours, dict(spots), width) if spots else _cluster(len(colours), width)
    width = min(width, _nearest(points) * _OVERLAP)
    return tuple(Lily(colour, point, width) for colour, point in zip(colours, points, strict=True))


def _natural_width(count: int) -> float:
    """At which so many lilies fill the oval loosely."""
    diameter = 2 * math.sqrt(_CLUSTER.x * _CLUSTER.y * _FORESHORTENING)
    lilies_across = math.sqrt(1.38 * count)
    return min(_WIDEST, diameter / (lilies_across - 1))


def _nearest(points: Sequence[Vector2]) -> float:
    return min(apart(one, other) for one, other in combinations(points, 2))


def _cluster(count: int, width: float) -> list[Vector2]:
    """Around the hole as seeds lie in a sunflower, in which no row forms. Lilies of one colour are neighbours."""
    middle = Vector2(POND.center)
    seeds = [Vector2(math.sqrt(index / count), 0).rotate(index * _GOLDEN_ANGLE + 20) for index in range(1, count)]
    seeds.sort(key=lambda seed: (seed.angle + 190) % 360)
    spread = _CLUSTER * min(1, math.sqrt(count / 7))
    points = [middle + seed.elementwise() * spread for seed in [*seeds, Vector2()]]
    _drift_apart(points, width)
    return points


def _around_spots(colours: Sequence[str], spots: dict[str, tuple[Spot, ...]], width: float) -> list[Vector2]:
    """The hole, and lilies that have no spot, take the open water nearest to the middle."""
    by_hand = {colour: [point_of(spot) for spot in its_spots] for colour, its_spots in spots.items()}
    taken = [point for points in by_hand.values() for point in points]
    if len(taken) > 1:
        width = clamp(_nearest(taken), _NARROWEST, width)
    points = []
    for colour in colours:
        if colour in by_hand:
            points.append(by_hand[colour].pop(0))
        else:
            points.append(_open_spot(taken, width))
            taken.append(points[-1])
    _drift_apart(points, _NARROWEST)
    return points


def _open_spot(taken: Sequence[Vector2], width: float) -> Vector2:
    def merit(spot: Vector2) -> tuple[float, float]:
        room = min(apart(spot, point) for point in taken)
        return min(room, width * 0.9), -spot.distance_to(POND.center)

    return max(_OPEN_SPOTS, key=merit).copy()


def _drift_apart(points: Sequence[Vector2], width: float) -> None:
    """Moves those that lie too close, so that no lily hides another."""
    for step in range(_DRIFT_STEPS):
        # The twist gets lilies out of a line, and off the very same spot.
        twist = Vector2(0.3, 0).rotate(step * _GOLDEN_ANGLE)
        for one, other in combinations(points, 2):
            overlap = width - apart(one, other)
            if overlap > 0:
                push = Vector2(overlap / 3, 0).rotate((one - other + twist).angle)
                one += push
                other -= push
        for point in points:
            point.update(clamp(point.x, POND.left, POND.right), clamp(point.y, POND.top, POND.bottom))
