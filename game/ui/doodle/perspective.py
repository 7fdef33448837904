"""The ramp as a camera sees it: leaning away, so that it narrows and its rows crowd towards the top."""

from pygame import FRect, Vector2

from game.rules.doodle.board import Place
from game.rules.moves import Cell
from game.ui.kit.viewport import box

_TOP_SCALE = 0.72
_GROUND, _HEADER = 112, 88
_WIDEST_CELL = 150


class Perspective:
    """Heights count strips from the ramp's lower edge: row 1 reaches from height 0 to height 1."""

    def __init__(self, area: FRect, rows: int, columns: int) -> None:
        self.area, self.rows, self.columns = area, rows, columns
        room = area.h - _GROUND - _HEADER
        # One more column on either side, for a strip that sticks out.
        self.cell = min(area.w / (columns + 2.05), room / rows * 2.1, _WIDEST_CELL)
        self._rise = min(room, rows * self.cell * 0.96)
        self._base = area.bottom - _GROUND - (room - self._rise) * 0.25

    def scale(self, height: float) -> float:
        return 1 / (1 + (1 / _TOP_SCALE - 1) * height / self.rows)

    def point(self, column: float, height: float) -> Vector2:
        scale = self.scale(height)
        x = self.area.centerx + (column - (self.columns + 1) / 2) * self.cell * scale
        return Vector2(x, self._base - self._rise * (1 - scale) / (1 - _TOP_SCALE))

    def corners(self, left: float, right: float, low: float, high: float) -> list[Vector2]:
        return [self.point(left, low), self.point(right, low), self.point(right, high), self.point(left, high)]

    def centre(self, row: float, column: float) -> Vector2:
        return self.point(column, row - 0.46)

    def cell_size(self, row: float) -> tuple[float, float]:
        return self.cell * self.scale(row - 0.5), self.point(0, row - 1).y - self.point(0, row).y

    def cell_rect(self, cell: Cell) -> FRect:
        return box(self.centre(*cell), self.cell_size(cell[0]))

    def piece_size(self, row: float) -> float:
        """How large a Doodler is on a row. It hides little of the pad above."""
        width, height = self.cell_size(row)
        return min(width * 1.05, height * 1.3)

    def standing(self, row: float, column: float) -> tuple[Vector2, float]:
        return self.point(column, row - 0.76), self.piece_size(row)

    @property
    def ground_size(self) -> float:
        return round(max(96, min(self.piece_size(1), 120)))

    @property
    def ground_y(self) -> float:
        return self._base + _GROUND - 14

    def stand(self, place: Place, seat: int, seats: int) -> tuple[Vector2, float]:
        """A Doodler's feet and size. On the ground each has a spot of its own."""
        if place:
            return self.standing(*place)
        return Vector2(self.area.centerx + (seat - (seats - 1) / 2) * 112, self.ground_y), self.ground_size

    @property
    def crown(self) -> Vector2:
        return self.point((self.columns + 1) / 2, self.rows) - (0, 20)

    @property
    def bag(self) -> Vector2:
        return Vector2(min(self.area.centerx + 330, self.area.right - 50), self.ground_y - 38)
