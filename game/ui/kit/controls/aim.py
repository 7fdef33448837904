"""Which target a point or an arrow key means."""

from collections.abc import Sequence

from pygame import FRect, Vector2
from pygame.math import clamp

from game.ui.kit.controls.target import Target

_NEAR_MISS = 30
_LEAST_STEP = 8
"""A target must lie so far in an arrow's direction to count as lying there."""
_SIDEWAYS_COST = 2.5


def target_at(targets: Sequence[Target], point: Vector2, busy: bool = False) -> Target | None:
    """What lies under the point, the topmost first; or else, after a near miss, the nearest thing that works.

    Toys get only the clicks that nothing else wants. While the scene is `busy`, only buttons want any.
    """
    meant = _real_target_at([target for target in targets if not target.is_toy], point)
    if meant and meant.paint and meant.rect.collidepoint(point):
        return meant
    if meant and meant.act and (meant.in_bar or not busy):
        return meant
    toys = (target for target in reversed(targets) if target.is_toy and target.rect.collidepoint(point))
    return next(toys, meant)


def _real_target_at(targets: Sequence[Target], point: Vector2) -> Target | None:
    under = [target for target in reversed(targets) if target.rect.collidepoint(point)]
    if under:
        return next((target for target in under if target.act), under[0])
    near = [target for target in targets if target.act and _distance(target.rect, point) <= _NEAR_MISS]
    return min(near, key=lambda target: _distance(target.rect, point), default=None)


def neighbour(targets: Sequence[Target], start: Target, direction: Vector2) -> Target:
    """The next target in a direction. One that lies straight ahead counts as nearer than one off to the side."""

    def step_to(target: Target) -> Vector2:
        return Vector2(target.rect.center) - start.rect.center

    def cost(target: Target) -> float:
        step = step_to(target)
        return step.dot(direction) + _SIDEWAYS_COST * abs(step.cross(direction))

    ahead = [target for target in targets if step_to(target).dot(direction) > _LEAST_STEP]
    return min(ahead, key=cost, default=start)


def _distance(rect: FRect, point: Vector2) -> float:
    nearest = (clamp(point.x, rect.left, rect.right), clamp(point.y, rect.top, rect.bottom))
    return point.distance_to(nearest)
