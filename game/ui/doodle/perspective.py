"""The ramp as a camera sees it: leaning away, so that it narrows and its rows crowd towards the top."""

from pygame import FRect, Vector2
from pygame.math import clamp

from game.rules.doodle.board import Place
from game.rules.moves import Cell
from game.ui.kit.viewport import box

GROUND_SPACING = 70
"""Between two Doodlers that wait on the ground."""

_TOP_SCALE = 0.8
_HEADER = 68
_USUAL_GROUND = 112
_WIDEST_CELL = 210
_FLATTEST_CELL = 3.4
_STEEPEST_CELL = 1.45
"""A cell's width to its height, and its height to its width."""
_ROOMY_CELL = 1.75
"""From this width to height on, a piece and its pad's number fit side by side."""
_LARGEST_PIECE = 170


class Perspective:
    """Heights count strips from the ramp's lower edge: row 1 reaches from height 0 to height 1."""

    def __init__(
        self, area: FRect, rows: int, columns: int, ground: float = _USUAL_GROUND, first_home: float | None = None
    ) -> None:
        """`ground` is the room below the ramp. Doodlers wait there from x = `first_home` on, or else in the middle."""
        self.area = area
        self.rows = rows
        self.columns = columns
        self._ground = ground
        self._first_home = first_home
        room = area.h - ground - _HEADER
        # One more column on either side, for a strip that sticks out.
        self.cell = min(area.w / (columns + 2.05), room / rows * _FLATTEST_CELL, _WIDEST_CELL)
        self._rise = min(room, rows * self.cell * _STEEPEST_CELL)
        self._base = area.bottom - ground
        self.roomy = self.cell * rows / self._rise > _ROOMY_CELL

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
        height = self._rise * (self.scale(row - 1) - self.scale(row)) / (1 - _TOP_SCALE)
        return self.cell * self.scale(row - 0.5), height

    def cell_rect(self, cell: Cell) -> FRect:
        return box(self.centre(*cell), self.cell_size(cell[0]))

    def strip_rect(self, row: float, offset: float) -> FRect:
        width, height = self.cell_size(row)
        return box(self.centre(row, offset + (self.columns + 1) / 2), (width * self.columns, height))

    def piece_column(self, column: float) -> float:
        """Where on its pad a Doodler or a tile is: left of the middle, since the number moves to the right."""
        return column - (0.17 if self.roomy else 0.07)

    def piece_size(self, row: float) -> float:
        """How large a Doodler is on a row."""
        width, height = self.cell_size(row)
        if self.roomy:
            return min(width * 0.66, height * 1.58, _LARGEST_PIECE)
        return min(width * 1.2, height * 1.36, _LARGEST_PIECE)

    def standing(self, row: float, column: float) -> tuple[Vector2, float]:
        return self.point(self.piece_column(column), row - 0.8), self.piece_size(row)

    @property
    def ground_size(self) -> float:
        return round(clamp(self.piece_size(1), 88, self._ground - 2))

    @property
    def ground_y(self) -> float:
        return self._base + self._ground - 9

    def stand(self, place: Place, seat: int, seats: int) -> tuple[Vector2, float]:
        """A Doodler's feet and size. On the ground each has a spot of its own."""
        if place:
            return self.standing(*place)
        if self._first_home is None:
            x = self.area.centerx + (seat - (seats - 1) / 2) * self.ground_size
        else:
            x = self._first_home + seat * GROUND_SPACING
        return Vector2(x, self.ground_y), self.ground_size

    @property
    def crown(self) -> Vector2:
        """Where it rests on its cushion."""
        return self.point((self.columns + 1) / 2, self.rows) - (0, 15)
