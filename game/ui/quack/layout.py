"""Where the pond lies, and each player's bank, stump and Stop button.

Everyone rolls at a stump of their own, so that a child who taps one spot can never roll for another player.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from pygame import FRect, Vector2

from game.levels.level import Level
from game.ui.kit.viewport import Viewport, best_columns, box
from game.ui.play.toys.placing import KEEP_CLEAR
from game.ui.quack.shape import fit, shape_of

HORIZON = 0.24
"""As a share of the window's height."""

_WIDEST_LILY = 215
_FULL_POND = 6
"""Fewer lilies than this, with the hole, grow wider and cover as much water."""
_MARGIN = 8
_WIDE_FROM = 1.45
"""In a room that is less wide than this times its height, the pond does not fit between the banks."""
_BANNER = (460, 84)
_BANK_SHAPE = 280 / 400
_LARGE_BANK = 300
_SMALL_BANK = 262
_SIGN_HEIGHT = 48
_PORTRAIT_RISE = 44
"""How far the portrait sticks out above a bank."""
_PETALS_ON_THE_SHORE = 26
"""How far the back row may stand out against the far shore."""

_SEATS = FRect(0.1, 0.26, 0.8, 0.6)
"""The part of a bank on which frogs sit, in shares of it."""
_LARGEST_SEATED_FROG = 96
_LEAST_ROOM = 6
_STAGGER = 0.2
"""Each row sits a little aside, so that no hat hides the frog behind."""


class Seat(NamedTuple):
    foot: Vector2
    size: float


@dataclass(frozen=True)
class Place:
    """All that belongs to one player."""

    bank: FRect
    roll: FRect
    """The stump, where the die lies in this player's turn."""
    stop: FRect

    @property
    def portrait(self) -> Vector2:
        return Vector2(self.bank.x + self.bank.w * 0.17, self.bank.top + 4)

    @property
    def sign(self) -> FRect:
        return FRect(self.portrait.x, self.portrait.y - 22, self.bank.w * 0.78, _SIGN_HEIGHT)

    @property
    def die(self) -> Vector2:
        return Vector2(self.roll.centerx, self.roll.y + self.roll.h * 0.42)

    @property
    def ready(self) -> Seat:
        """Where a frog waits beside the die to be sent off. Stop is not needed then."""
        return Seat(Vector2(self.stop.centerx, self.stop.y + self.stop.h * 0.76), round(self.stop.w * 0.8))

    def seat(self, index: int, room: int) -> Seat:
        """On a bank with room for so many frogs."""
        foot, size = _seats(self.bank.size, room)[index]
        return Seat(foot + self.bank.topleft, size)


@lru_cache(maxsize=32)
def _seats(bank: tuple[float, float], room: int) -> list[Seat]:
    """The front row fills first."""
    width, height = bank
    area = FRect(_SEATS.x * width, _SEATS.y * height, _SEATS.w * width, _SEATS.h * height)
    columns = best_columns(room, area, aspect=1.15)
    step = Vector2(area.w / columns, area.h / ceil(room / columns))
    size = round(min(step.x * 1.12, step.y * 1.35, _LARGEST_SEATED_FROG))  # They sit close, and overlap a little.
    seats = []
    for index in range(room):
        row, column = divmod(index, columns)
        aside = _STAGGER if row % 2 == 1 else -_STAGGER
        foot = Vector2(area.x + step.x * (column + 0.5 + aside), area.bottom - step.y * (row + 0.08))
        seats.append(Seat(foot, size))
    return seats


def room_for(frogs: int, at_start: int) -> int:
    """Banks grow in steps, so that the frogs seldom have to shuffle along."""
    room = max(at_start, _LEAST_ROOM)
    while room < frogs:
        room = ceil(room * 1.25)
    return room


class Layout:
    def __init__(self, viewport: Viewport, level: Level, players: int) -> None:
        stage = viewport.stage
        horizon = viewport.rect.h * HORIZON
        self.whole = viewport.rect
        self.sky = FRect(stage.x, stage.y, stage.w, horizon - stage.y)
        self.water = FRect(0, horizon, self.whole.w, self.whole.h - horizon)

        room = FRect(stage.x, horizon, stage.w, stage.bottom - horizon).inflate(-2 * _MARGIN, -2 * _MARGIN)
        button = max(132, min(self.whole.size) / 6 + 2)
        arrange = _ARRANGEMENTS[room.w / room.h < _WIDE_FROM, players <= 2]
        places, self.pond = arrange(room, button)
        self.places = [places[0], places[1], places[3]] if players == 3 else places[:players]
        shape = shape_of(level)
        widest = _WIDEST_LILY * sqrt(max(1, _FULL_POND / len(shape)))
        self.lilies = fit(shape, self.pond, widest)
        """The hole is the last of them."""
        self.hole = self.lilies[-1]

    def covered(self) -> list[FRect]:
        """The parts of the scenery that are out of sight."""
        rects = [FRect((0, 0), _BANNER).move_to(midtop=self.sky.midtop)]
        rects += [lily.rect for lily in self.lilies]
        for place in self.places:
            rects.append(place.bank.union(place.bank.move(0, -_PORTRAIT_RISE)))
            rects += [place.roll.inflate(KEEP_CLEAR), place.stop.inflate(KEEP_CLEAR)]
        return rects

    def lilies_of(self, colour: str) -> list[int]:
        return [index for index, lily in enumerate(self.lilies) if lily.colour == colour]


def _bank(width: float) -> FRect:
    return FRect(0, 0, width, round(width * _BANK_SHAPE))


def _mirrored(place: Place, room: FRect) -> Place:
    def mirror(rect: FRect) -> FRect:
        return rect.move_to(centerx=2 * room.centerx - rect.centerx)

    return Place(mirror(place.bank), mirror(place.roll), mirror(place.stop))


def _above_its_buttons(bank: FRect, button: float) -> Place:
    """The stump is on the side of the pond."""
    stop = FRect(max(bank.left, bank.centerx - 3 - button), bank.bottom + 2, button, button)
    return Place(bank, stop.move(button + 6, 0), stop)


def _between(left: float, top: float, right: float, bottom: float) -> FRect:
    return FRect(left, top, right - left, bottom - top)


def _between_the_banks(left: Place, room: FRect, bottom: float) -> FRect:
    taken = max(left.bank.right - _MARGIN, left.roll.right + _MARGIN) - room.left
    return _between(room.left + taken, room.top - _PETALS_ON_THE_SHORE, room.right - taken, bottom)


def _two_in_a_wide_window(room: FRect, button: float) -> tuple[list[Place], FRect]:
    bank = _bank(_LARGE_BANK).move_to(left=room.left, bottom=room.bottom - button - 22)
    left = _above_its_buttons(bank, button)
    return [left, _mirrored(left, room)], _between_the_banks(left, room, room.bottom)


def _four_in_a_wide_window(room: FRect, button: float) -> tuple[list[Place], FRect]:
    bank = _bank(_SMALL_BANK).move_to(bottomleft=room.bottomleft)
    roll = box((0, 0), button).move_to(left=bank.right + 2, bottom=room.bottom)
    near = Place(bank, roll, roll.move(button + 6, 0))
    far = _above_its_buttons(bank.move_to(bottom=bank.top - _PORTRAIT_RISE - button - 14), button)
    places = [near, far, _mirrored(far, room), _mirrored(near, room)]
    return places, _between_the_banks(far, room, roll.top - _MARGIN)


def _two_in_a_tall_window(room: FRect, button: float) -> tuple[list[Place], FRect]:
    width = max(_LARGE_BANK, 2 * button + 6)
    bank = _bank(width).move_to(centerx=room.left + room.w / 4, bottom=room.bottom - button - 22)
    left = _above_its_buttons(bank, button)
    pond = _between(room.left, room.top, room.right, bank.top - _PORTRAIT_RISE - _MARGIN)
    return [left, _mirrored(left, room)], pond


def _four_in_a_tall_window(room: FRect, button: float) -> tuple[list[Place], FRect]:
    def beside_its_buttons(top: float) -> Place:
        roll = FRect(room.left, top, button, button)
        stop = roll.move(0, button + 4)
        return Place(_bank(_SMALL_BANK).move_to(left=roll.right + 4, centery=roll.bottom + 10), roll, stop)

    far = beside_its_buttons(room.top - button / 2)
    near = beside_its_buttons(room.bottom - 2 * button - 4)
    pond = _between(room.left, far.stop.bottom, room.right, near.roll.top)
    return [near, far, _mirrored(far, room), _mirrored(near, room)], pond


_ARRANGEMENTS = {
    # By whether the room is tall, and whether there are two players at most. Each gives the places clockwise.
    (False, True): _two_in_a_wide_window,
    (False, False): _four_in_a_wide_window,
    (True, True): _two_in_a_tall_window,
    (True, False): _four_in_a_tall_window,
}
