"""Finds each toy a free place near the one that its theme gives it, whatever the board covers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import clamp

from game.ui.kit.viewport import box
from game.ui.play.toys.toy import Toy

_SMALLEST = 64
_SMALLEST_SHARE = 1 / 12
"""Of the window, as for every button."""
KEEP_CLEAR = (36, 36)
"""Added to a button, so that a touch on a toy beside it is not taken for a near miss."""
_LARGEST = 150
_SHRINKINGS = (1, 0.85, 0.7, 0)
"""If there is no room for all toys, they all try a smaller size."""
_FIXED_CORE = 0.45
"""A toy that cannot move is left out if this share of it, around its middle, is not free."""
_ROW_STEP = 6
_GAP = 1


class Placed(NamedTuple):
    toy: Toy
    rect: FRect
    mirrored: bool = False
    shelf: str = ""


class Shelf(NamedTuple):
    """What a toy stands on if it has found no place on the ground."""

    picture: str
    ground: float
    """The height at which the ground begins."""


@dataclass(frozen=True, eq=False)
class Wish:
    """Where a toy would like to be."""

    toy: Toy
    at: Vector2
    width: float
    room: FRect | None = None
    """Where its middle may go instead. With None it belongs to the backdrop, as the sun's face does."""
    mirrored: bool = False
    shelf: Shelf | None = None
    largest: float = 0
    """For a toy that is meant to be larger than toys usually get."""

    def rect(self, middle: Vector2, width: float) -> FRect:
        return box(middle, (width, width * self.toy.box.h / self.toy.box.w))

    def placed(self, rect: FRect) -> Placed:
        if self.shelf and rect.bottom < self.shelf.ground:
            return Placed(self.toy, rect, self.mirrored, self.shelf.picture)
        return Placed(self.toy, rect, self.mirrored)


def place(wishes: Sequence[Wish], window: FRect, covered: Sequence[FRect]) -> list[Placed]:
    """From back to front. The earlier wishes come first, and those for which there is no room are left out."""
    fixed = []
    for wish in wishes:
        core = wish.rect(wish.at, wish.width * _FIXED_CORE)
        if wish.room is None and window.contains(wish.rect(wish.at, wish.width)) and core.collidelist(covered) < 0:
            fixed.append(wish.placed(wish.rect(wish.at, wish.width)))
    movable = [wish for wish in wishes if wish.room is not None]
    taken = [*covered, *(toy.rect for toy in fixed)]
    best: dict[Wish, FRect] = {}
    for shrinking in _SHRINKINGS:
        found = _place_all(movable, shrinking, window, taken)
        if len(found) > len(best):
            best = found
        if len(best) == len(movable):
            break
    _grow_back(best, window, taken)
    placed = fixed + [wish.placed(rect) for wish, rect in best.items()]
    return sorted(placed, key=lambda toy: toy.rect.bottom)


def _place_all(wishes: Sequence[Wish], shrinking: float, window: FRect, taken: list[FRect]) -> dict[Wish, FRect]:
    found: dict[Wish, FRect] = {}
    for wish in wishes:
        rect = _free_place(wish, wish.at, shrinking, window, [*taken, *found.values()])
        if rect:
            found[wish] = rect
    return found


def _grow_back(found: dict[Wish, FRect], window: FRect, taken: list[FRect]) -> None:
    """A toy that has shrunk for the sake of others gets its size back, if there is room for that close by."""
    for wish, rect in found.items():
        others = [*taken, *(other for other in found.values() if other is not rect)]
        for shrinking in _SHRINKINGS:
            if wish.width * shrinking <= rect.w:
                break
            larger = _free_place(wish, Vector2(rect.center), shrinking, window, others)
            if larger and larger.colliderect(rect):
                found[wish] = larger
                break


def _free_place(wish: Wish, near: Vector2, shrinking: float, window: FRect, taken: list[FRect]) -> FRect | None:
    assert wish.room is not None
    smallest = max(_SMALLEST, min(window.size) * _SMALLEST_SHARE)
    largest = max(_LARGEST, wish.largest * shrinking)
    wanted = wish.rect(near, clamp(wish.width * shrinking, smallest, largest))
    return _nearest_free(wanted, wish.room, window, taken)


def _nearest_free(wanted: FRect, room: FRect, window: FRect, taken: list[FRect]) -> FRect | None:
    """Goes through the room row by row, the nearest first. In a row, only a few places can be the best."""
    inside = window.inflate(-wanted.w - 2 * _GAP, -wanted.h - 2 * _GAP)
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
