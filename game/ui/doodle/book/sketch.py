"""A sketch on a small ramp."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.levels.level import Level
from game.rules.doodle.board import GAP, Place, tile_index
from game.rules.doodle.tiles import Tile
from game.rules.moves import Cell
from game.ui.doodle import ramp_art
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.ramp import draw_ramp
from game.ui.doodle.shown import ShownRamp, Slat
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import RED_LIGHT, YELLOW
from game.ui.play.book.sketch import Item, Sketch, Trip

PIP, MOMO = "doodlers/pip", "doodlers/momo"

_OUT_OF_SIGHT = ((0, 6, 0), (4, 0, 7))
"""The ramp goes on above the picture, so that no jump looks like a win."""
_SIGN = (108, 250)
_SIZE = 104


class RampSketch(Sketch):
    def __init__(self, level: Level, *strips: str, whole: bool = False) -> None:
        """The strips are written as in a levels file, the top one first. A `whole` ramp shows its crown."""
        super().__init__(level)
        rows = [tuple(GAP if cell == "." else int(cell) for cell in strip.split()) for strip in strips]
        rows = rows if whole else [*_OUT_OF_SIGHT, *rows]
        self.view = Perspective(FRect(120, 14, 640, 556) if whole else FRect(120, -196, 640, 716), len(rows), 3)
        self.slats = [Slat(cells, row) for row, cells in enumerate(reversed(rows), 1)]
        self.lit: list[Cell] = []
        self.add(self._paint_ramp)

    def _paint_ramp(self, canvas: Canvas) -> None:
        ramp_art.paint_frame(canvas, self.view)
        draw_ramp(canvas, self.view, ShownRamp(self.slats), self.lit)

    def lay(self, tile: Tile, row: int) -> None:
        """As in the game, it lies on the strip's highest number."""
        slat = self.slats[row - 1]
        slat.tiles[tile_index(slat.cells)] = tile

    def foot(self, place: Place) -> Vector2:
        return self.view.standing(*place)[0] if place else Vector2(self.view.area.centerx, self.view.ground_y)

    def middle(self, place: Place) -> Vector2:
        return self.foot(place) - (0, _SIZE * 0.36)

    def stand(self, place: Place, pose: str = "idle", who: str = PIP, ghost: bool = False) -> None:
        self.figure(f"{who}/{pose}", self.foot(place), _SIZE, ghost)

    def point(self, start: Place, end: Place, colour: str = YELLOW, short: float = 26) -> None:
        """An arrow from a figure to just short of a pad's number."""
        first, last = self.middle(start), self.middle(end)
        self.arrow(first.move_towards(last, 36), last.move_towards(first, short), 0, colour)

    def hop(self, start: Place, end: Cell) -> None:
        self.lit.append(end)
        self.stand(start, ghost=True)
        self.point(start, end, short=46)
        self.trip(Trip(PIP, ("crouch", "jump", "win"), self.foot(start), self.foot(end), 50, _SIZE))

    def fall(self, start: Cell, end: Place, who: str = PIP, ghost: bool = True) -> None:
        foot = self.foot(end) if end else Vector2(self.view.point(start[1], 0).x, self.view.ground_y)
        if ghost:
            self.stand(start, "fall", who, ghost=True)
        self.arrow(self.foot(start) + (0, 6), foot - (0, _SIZE * 0.86), 0, RED_LIGHT)
        self.trip(Trip(who, ("idle", "fall", "pushed"), self.foot(start), foot, 0, _SIZE))

    def mark(self, place: Place, picture: str, shift: tuple[float, float] = (0, 0)) -> None:
        self.sprite(picture, self.middle(place) + shift, 62)

    def show(self, *rows: Sequence[Item], size: float = 64) -> None:
        """A sign beside the ramp."""
        self.sign(_SIGN, rows, size)
