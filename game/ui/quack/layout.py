"""Where the lilies float, and where the banks, the die and the buttons are."""

from dataclasses import dataclass, replace
from itertools import combinations
from math import ceil, sin

from pygame import FRect, Vector2

from game.levels.level import Level
from game.rules import Pond
from game.rules.quack.board import WATER
from game.ui.kit.viewport import Viewport, best_columns, box

HORIZON = 0.24
_LILY_SHAPE = 1.3
"""How much wider than deep the room for one lily is."""
_WIDEST_LILY = 250
_NARROWEST_PLACED, _WIDEST_PLACED = 110, 180
_MIDDLE_FIRST = (4, 3, 5, 2, 6, 1, 7, 0, 8)


@dataclass(frozen=True)
class Lily:
    colour: str
    at: Vector2
    """Where a frog's feet go."""
    width: float

    @property
    def frog_size(self) -> float:
        return self.width * 0.56


def float_lilies(level: Level, water: FRect) -> tuple[list[Lily], Lily]:
    """The lilies in the order of the level's colours, and the hole of open water."""
    assert isinstance(level.board, Pond)
    free, width = _even_spots(sum(level.board.count.values()) + 1, water)
    room = spot_area(water)
    placed = {
        colour: [Vector2(room.x + room.w * x / 100, room.y + room.h * y / 100) for x, y in spots]
        for colour, spots in level.spots
    }
    by_hand = [spot for spots in placed.values() for spot in spots]
    for spot in by_hand:
        free.remove(min(free, key=spot.distance_to))
    hole = min(free, key=Vector2(water.centerx + 1, water.bottom).distance_to)
    free.remove(hole)
    if by_hand:
        # Lilies that someone has placed can be anywhere, so the hole looks for room and they all shrink to fit.
        taken, width = by_hand + free, min(width, _WIDEST_PLACED)
        places = (
            Vector2(room.x + room.w * x / 8, room.bottom - room.h * y / 4) for y in range(5) for x in _MIDDLE_FIRST
        )
        hole = max(places, key=lambda place: min(width, *(_apart(place, spot) for spot in taken)))
        nearest = min(_apart(one, other) for one, other in combinations([hole, *taken], 2))
        width = round(min(width, max(_NARROWEST_PLACED, nearest * 1.05)))
    lilies = [
        Lily(colour, placed[colour][index] if colour in placed else free.pop(0), width)
        for colour, count in level.board.lilies
        for index in range(count)
    ]
    return lilies, Lily(WATER, hole, width)


def _drift_apart(lilies: list[Lily], water: FRect) -> list[Lily]:
    """The water of a game is not the shape that a level's spots were chosen in, and no lily may hide another."""
    spots, width = [Vector2(lily.at) for lily in lilies], lilies[0].width
    room = water.inflate(-width, -width * 0.6)
    for turn in range(60):
        for one, other in combinations(spots, 2):
            if (lack := width * 0.92 - _apart(one, other)) > 0:
                # The twist gets lilies out of a line, and apart from the very same spot.
                push = Vector2(lack / 3, 0).rotate((one - other + Vector2(3, 0).rotate(turn * 47)).as_polar()[1])
                one += push
                other -= push
        for spot in spots:
            spot.update(box(spot, 0).clamp(room).center)
    return [replace(lily, at=spot) for lily, spot in zip(lilies, spots, strict=True)]


def _apart(one: Vector2, other: Vector2) -> float:
    """Lilies are wider than deep, so they may come closer from behind."""
    return Vector2(one.x - other.x, (one.y - other.y) * _LILY_SHAPE).length()


def spot_area(water: FRect) -> FRect:
    """What a level's `spots` are percentages of: all the places at which a whole lily fits."""
    return water.inflate(-_WIDEST_PLACED, -_WIDEST_PLACED * 0.6).move(0, _WIDEST_PLACED * 0.06)


def _even_spots(count: int, water: FRect) -> tuple[list[Vector2], float]:
    """Rows that wind to and fro, so that lilies of one colour stay neighbours."""
    columns = best_columns(count, water, _LILY_SHAPE)
    rows = ceil(count / columns)
    width = round(min(water.w / columns * 0.94, water.h / rows * _LILY_SHAPE * 1.08, _WIDEST_LILY))
    step = Vector2(min(water.w / columns, width * 1.35), min(water.h / rows, width * 0.85))
    spots: list[Vector2] = []
    for row in range(rows):
        in_row = ceil((count - len(spots)) / (rows - row))
        slack = min(step.x / 4, (water.w - in_row * step.x) / 2)
        for column in range(in_row)[:: -1 if row % 2 else 1]:
            x = water.centerx + (column - (in_row - 1) / 2) * step.x + slack * (row % 2 - 0.5) * (in_row == columns)
            y = water.centery + (row - (rows - 1) / 2) * step.y + width * (0.08 + 0.04 * sin(column * 2.4 + row))
            spots.append(Vector2(x, y))
    return spots, width


@dataclass(frozen=True)
class Bank:
    rect: FRect

    @property
    def portrait(self) -> Vector2:
        return Vector2(self.rect.x + self.rect.w * 0.2, self.rect.top + 4)

    def seat(self, index: int, room: int) -> tuple[Vector2, float]:
        """Where a frog sits and how large it is, on a bank with room for so many. The front row fills first."""
        rect = self.rect
        top = FRect(rect.x + rect.w * 0.09, rect.y + rect.h * 0.24, rect.w * 0.82, rect.h * 0.6)
        columns = best_columns(room, top, 1.15)
        rows = ceil(room / columns)
        size = min(top.w / columns * 1.12, top.h / rows * 1.35, 96)
        row, column = divmod(index, columns)
        foot = Vector2(top.x + top.w * (column + 0.5) / columns, top.bottom - top.h * row / rows - top.h / rows * 0.08)
        return foot, round(size)


def room_for(frogs: int, at_start: int) -> int:
    """Banks grow in steps, so that the frogs seldom have to shuffle along."""
    room = max(at_start, 6)
    while room < frogs:
        room = ceil(room * 1.25)
    return room


class Layout:
    def __init__(self, viewport: Viewport, level: Level, players: int) -> None:
        stage, horizon = viewport.stage, viewport.rect.h * HORIZON
        side = max(136, min(viewport.rect.size) / 6 + 2)
        size = (330.0, 231.0) if players == 2 or viewport.tall else (306.0, 214.0)
        self.controls = box((stage.centerx, stage.bottom - 26 - side / 2), (2 * side + 224, side))
        self.roll = FRect(self.controls.topleft, (side, side))
        self.stop = self.roll.move_to(right=self.controls.right)
        self.stump = Vector2(self.controls.centerx, self.controls.centery + 14)
        self.sky = FRect(stage.x, stage.y, stage.w, horizon - stage.y)

        inset = 50 if viewport.tall else 10
        left, right = stage.left + inset + size[0] / 2, stage.right - inset - size[0] / 2
        near = (self.controls.top - 10 if viewport.tall else stage.bottom - 4) - size[1] / 2
        far = horizon + 20 + size[1] / 2 if viewport.tall else max(horizon + 70 + size[1] / 2, near - size[1] - 110)
        corners = [(left, near), (left, far), (right, far), (right, near)]
        used = {2: (0, 3), 3: (0, 1, 3), 4: (0, 1, 2, 3)}[players]
        self.banks = [Bank(box(corners[corner], size)) for corner in used]

        top, bottom = horizon + 8, near - size[1] / 2 - 52
        waters = [FRect(stage.left + 10, top, stage.w - 34, bottom - top)]
        if viewport.tall and players > 2:
            waters = [_from(waters[0], top=far + size[1] / 2)]
        elif players > 2:
            beside = _from(waters[0], left=self.banks[1].rect.right)
            between = beside.move_to(size=(self.banks[-1].rect.left - beside.left, self.controls.top - 24 - top))
            waters = [between, beside] if players == 3 else [between]
        water = max(waters, key=lambda water: float_lilies(level, water)[1].width)
        lilies, hole = float_lilies(level, water)
        *self.lilies, self.hole = _drift_apart([*lilies, hole], water) if level.spots else [*lilies, hole]

    def lilies_of(self, colour: str) -> list[int]:
        return [index for index, lily in enumerate(self.lilies) if lily.colour == colour]


def _from(rect: FRect, left: float = 0, top: float = 0) -> FRect:
    """What lies to the right of and below a point."""
    return rect.clip(left, top, rect.right, rect.bottom)
