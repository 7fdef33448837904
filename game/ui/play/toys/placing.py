"""Finds each toy a free place near the one that its theme gives it, whatever the board covers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import clamp

from game.ui.kit.viewport import box
from game.ui.play.toys.toy import Toy

SMALLEST = 64
"""In layout units. A small child hardly hits anything smaller."""
_LARGEST = 150
_SHRINKINGS = (1, 0.85, 0.7, 0)
"""If there is no room for all toys, they all try a smaller size."""
_FIXED_CORE = 0.6
"""A toy that cannot move is left out if this share of it, around its middle, is not free."""
_ROW_STEP = 6
_GAP = 1


@dataclass(frozen=True)
class Wish:
    """Where a toy would like to be."""

    toy: Toy
    at: Vector2
    width: float
    room: FRect | None = None
    """Where its middle may go instead. With None it belongs to the backdrop, as the sun's face does."""
    mirrored: bool = False

    def rect(self, middle: Vector2, width: float) -> FRect:
        return box(middle, (width, width * self.toy.box.h / self.toy.box.w))


class Placed(NamedTuple):
    toy: Toy
    rect: FRect
    mirrored: bool = False


def place(wishes: Sequence[Wish], window: FRect, covered: Sequence[FRect]) -> list[Placed]:
    """From back to front. The earlier wishes come first, and those for which there is no room are left out."""
    fixed = []
    for wish in wishes:
        core = wish.rect(wish.at, wish.width * _FIXED_CORE)
        if wish.room is None and window.contains(core) and core.collidelist(covered) < 0:
            fixed.append(Placed(wish.toy, wish.rect(wish.at, wish.width), wish.mirrored))
    movable = [wish for wish in wishes if wish.room is not None]
    best: list[Placed] = []
    for shrinking in _SHRINKINGS:
        placed = _place_all(movable, shrinking, window, [*covered, *(toy.rect for toy in fixed)])
        if len(placed) > len(best):
            best = placed
        if len(best) == len(movable):
            break
    return sorted(fixed + best, key=lambda toy: toy.rect.bottom)


def _place_all(wishes: Sequence[Wish], shrinking: float, window: FRect, taken: list[FRect]) -> list[Placed]:
    placed = []
    for wish in wishes:
        assert wish.room is not None
        wanted = wish.rect(wish.at, clamp(wish.width * shrinking, SMALLEST, _LARGEST))
        rect = _nearest_free(wanted, wish.room, window, taken)
        if rect:
            placed.append(Placed(wish.toy, rect, wish.mirrored))
            taken.append(rect)
    return placed


def _nearest_free(wanted: FRect, room: FRect, window: FRect, taken: list[FRect]) -> FRect | None:
    """Goes through the room row by row, the nearest first. In a row, only a few places can be the best."""
    inside = window.inflate(-wanted.w, -wanted.h)
    left = max(room.left, inside.left)
    right = min(room.right, inside.right)
    top = max(room.top, inside.top)
    bottom = min(room.bottom, inside.bottom)
    if left > right or top > bottom:
        return None
    home = Vector2(wanted.center)
    rows = [clamp(home.y, top, bottom), *range(int(top) + 1, int(bottom), _ROW_STEP), bottom]
    aside = wanted.w / 2 + _GAP
    best = None
    for y in sorted(rows, key=lambda y: abs(y - home.y)):
        if best and abs(y - home.y) > home.distance_to(best.center):
            break
        row = wanted.move_to(x=window.x, w=window.w, centery=y)
        in_the_way = [taken[index] for index in row.collidelistall(taken)]
        columns = [clamp(home.x, left, right)]
        for other in in_the_way:
            columns += [other.left - aside, other.right + aside]
        for x in columns:
            rect = wanted.move_to(center=(x, y))
            is_free = left <= x <= right and rect.collidelist(in_the_way) < 0
            if is_free and (best is None or home.distance_to(rect.center) < home.distance_to(best.center)):
                best = rect
    return best
