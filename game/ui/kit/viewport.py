"""The window's size in layout units, which are the same on a netbook and on a 4K display."""

from dataclasses import dataclass
from math import ceil

from pygame import FRect, Vector2

Point = Vector2 | tuple[float, float]

# The least room, in units, that a layout can count on.
WIDE = (1280, 750)
TALL = (860, 1240)

_WIDE_PAGE = (1150, 726)
_TALL_PAGE = (830, 1130)


@dataclass(frozen=True)
class Viewport:
    pixels: tuple[int, int]

    @property
    def tall(self) -> bool:
        return self.pixels[1] > self.pixels[0]

    @property
    def scale(self) -> float:
        """Pixels to the unit."""
        width, height = TALL if self.tall else WIDE
        return min(self.pixels[0] / width, self.pixels[1] / height)

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.pixels[0] / self.scale, self.pixels[1] / self.scale)

    @property
    def tap(self) -> float:
        """The side of the smallest button: a twelfth of the window, which a four-year-old hits nine times in ten."""
        return max(66.0, min(self.rect.size) / 12)

    @property
    def stage(self) -> FRect:
        """All but the button bar, which runs down the left of a wide window and along the top of a tall one."""
        whole = self.rect
        bar = self.tap + 20
        return FRect(0, bar, whole.w, whole.h - bar) if self.tall else FRect(bar, 0, whole.w - bar, whole.h)

    @property
    def page(self) -> FRect:
        """A sheet of fixed size in the middle of the stage, for menus."""
        return box(self.stage.center, _TALL_PAGE if self.tall else _WIDE_PAGE)


def box(centre: Point, size: float | tuple[float, float]) -> FRect:
    width, height = size if isinstance(size, tuple) else (size, size)
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def grid(area: FRect, columns: int, rows: int = 1, gap: float = 0) -> list[FRect]:
    """Equal cells, in reading order."""
    width = (area.w - gap * (columns - 1)) / columns
    height = (area.h - gap * (rows - 1)) / rows
    return [
        FRect(area.x + column * (width + gap), area.y + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]


def row_of(count: int, centre: Point, size: tuple[float, float], gap: float) -> list[FRect]:
    """So many boxes side by side, centred."""
    return grid(box(centre, (count * size[0] + (count - 1) * gap, size[1])), count, 1, gap) if count else []


def best_columns(count: int, area: FRect, aspect: float = 1) -> int:
    """The number of columns at which so many things of that shape come out largest."""
    return max(range(1, count + 1), key=lambda columns: min(area.w / columns, aspect * area.h / -(-count // columns)))


def spread(count: int, area: FRect, gap: float, aspect: float = 1) -> list[FRect]:
    """So many equal places, as large as they can be, with a short last row in the middle."""
    columns = best_columns(count, area, aspect)
    places = grid(area, columns, ceil(count / columns), gap)[:count]
    for place in places[count - count % columns :]:
        place.x += (area.right - places[-1].right) / 2
    return places
