"""Which target a point or an arrow key means."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.ui.kit.controls.target import Target

_NEAR = 30


def target_at(targets: Sequence[Target], point: Vector2) -> Target | None:
    """What lies under the point, the topmost first; or else, after a near miss, the nearest thing that works."""
    under = [target for target in reversed(targets) if target.rect.collidepoint(point)]
    if under:
        return next((target for target in under if target.act), under[0])
    near = [target for target in targets if target.act and _distance(target.rect, point) <= _NEAR]
    return min(near, key=lambda target: _distance(target.rect, point), default=None)


def neighbour(targets: Sequence[Target], start: Target, way: Vector2) -> Target:
    """The next target in a direction. One that lies straight ahead counts as nearer than one off to the side."""

    def cost(target: Target) -> float:
        step = Vector2(target.rect.center) - start.rect.center
        return step * way + 2.5 * abs(step.cross(way))

    ahead = [target for target in targets if (Vector2(target.rect.center) - start.rect.center) * way > 8]
    return min(ahead, key=cost, default=start)


def _distance(rect: FRect, point: Vector2) -> float:
    return point.distance_to((min(max(point.x, rect.left), rect.right), min(max(point.y, rect.top), rect.bottom)))
