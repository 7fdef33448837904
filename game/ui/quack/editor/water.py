"""The pond's shape in the editor. Unlike a game's, its frame is fixed, so no lily moves when another is added."""

from pygame import FRect, Vector2

from game.levels.level import Level, Spot
from game.ui.quack.editor.edits import Floating
from game.ui.quack.shape import POND, Lily, apart, point_of, shape_of, spot_of

_COLUMNS = 7
_ROWS = 5
_SPOTS = [
    (round(100 * column / (_COLUMNS - 1)), round(100 * row / (_ROWS - 1)))
    for row in range(_ROWS)
    for column in range(_COLUMNS)
]
"""Where a click can put a lily."""

# These are in the shape's units.
_WIDEST_LILY = 26
"""In a game the lilies fill the pond. Here they leave room for more."""
_ENOUGH_ROOM = 19


class Water:
    def __init__(self, level: Level, area: FRect) -> None:
        self._shape = shape_of(level)
        frame = POND.inflate(_WIDEST_LILY, _WIDEST_LILY * 0.8)
        self._zoom = min(area.w / frame.w, area.h / frame.h)
        self._origin = area.center - Vector2(POND.center) * self._zoom + (0, _WIDEST_LILY * self._zoom * 0.08)
        self.step = Vector2(POND.w / (_COLUMNS - 1), POND.h / (_ROWS - 1)) * self._zoom
        """From one spot to the next."""
        self.lilies = [self._enlarged(lily) for lily in self._shape[:-1]]
        self.hole = self._enlarged(self._shape[-1])
        self.floating = [Floating(lily.colour, spot_of(lily.at)) for lily in self._shape[:-1]]
        """Those that the game has placed get spots too, so that they stay where they are when another changes."""

    def _enlarged(self, lily: Lily) -> Lily:
        width = round(min(lily.width, _WIDEST_LILY) * self._zoom)
        return Lily(lily.colour, self._origin + lily.at * self._zoom, width)

    def point(self, spot: Spot) -> Vector2:
        return self._origin + point_of(spot) * self._zoom

    def free_spots(self, without: int | None) -> list[Spot]:
        """Those clear of the lilies but one; or in a crowded pond, the clearest."""
        others = [lily.at for index, lily in enumerate(self._shape) if index != without]
        room = {spot: min(apart(point_of(spot), other) for other in others) for spot in _SPOTS}
        enough = min(_ENOUGH_ROOM, max(room.values()))
        return [spot for spot in _SPOTS if room[spot] >= enough]
