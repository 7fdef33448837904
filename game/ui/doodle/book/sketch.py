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
from game.ui.doodle.tiles import tile_card
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import RED_LIGHT, YELLOW
from game.ui.play.book.sketch import Drawn, Item, Sketch, Trip

PIP = "doodlers/pip"
MOMO = "doodlers/momo"
FIGURE_SIZE = 104

_OUT_OF_SIGHT = ((0, 6, 0), (4, 0, 7))
"""The ramp goes on above the picture, so that no jump looks like a win."""
_SIGN = (108, 250)
_WHOLE_RAMP = FRect(120, 14, 640, 556)
_LOWER_RAMP = FRect(120, -196, 640, 716)
_COLUMNS = 3
_MARK_SIZE = 62
_HOP_HEIGHT = 50
_CLEAR_OF_A_FIGURE = 36
_CARD_ZOOM = 1.1
# From a figure's feet.
_TO_THE_MIDDLE = Vector2(0, -0.36 * FIGURE_SIZE)
_TO_THE_TOP = Vector2(0, -0.86 * FIGURE_SIZE)


def card(tile: Tile) -> Drawn:
    """A tile, for a sign."""
    return lambda canvas, at, size: canvas.put(tile_card(canvas, tile, size * _CARD_ZOOM), at)


class RampSketch(Sketch):
    def __init__(self, level: Level, *strips: str, whole: bool = False) -> None:
        """The strips are written as in a levels file, the top one first. A `whole` ramp shows its crown."""
        super().__init__(level)
        rows = [tuple(GAP if cell == "." else int(cell) for cell in strip.split()) for strip in strips]
        rows = rows if whole else [*_OUT_OF_SIGHT, *rows]
        self.view = Perspective(_WHOLE_RAMP if whole else _LOWER_RAMP, len(rows), _COLUMNS)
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
        return self.foot(place) + _TO_THE_MIDDLE

    def stand(self, place: Place, pose: str = "idle", who: str = PIP, ghost: bool = False) -> None:
        self.figure(f"{who}/{pose}", self.foot(place), FIGURE_SIZE, ghost)

    def point(self, start: Place, end: Place, colour: str = YELLOW, short: float = 26) -> None:
        """An arrow from a figure to just short of a pad's number."""
        first = self.middle(start)
        last = self.middle(end)
        self.arrow(first.move_towards(last, _CLEAR_OF_A_FIGURE), last.move_towards(first, short), colour=colour)

    def hop(self, start: Place, end: Cell) -> None:
        self.lit.append(end)
        self.stand(start, ghost=True)
        self.point(start, end, short=46)
        self.trip(Trip(PIP, ("crouch", "jump", "win"), self.foot(start), self.foot(end), _HOP_HEIGHT, FIGURE_SIZE))

    def fall(self, start: Cell, end: Place, who: str = PIP, ghost: bool = True) -> None:
        foot = self.foot(end) if end else Vector2(self.view.point(start[1], 0).x, self.view.ground_y)
        if ghost:
            self.stand(start, "fall", who, ghost=True)
        self.arrow(self.foot(start), foot + _TO_THE_TOP, colour=RED_LIGHT)
        self.trip(Trip(who, ("idle", "fall", "pushed"), self.foot(start), foot, height=0, size=FIGURE_SIZE))

    def mark(self, place: Place, picture: str, shift: tuple[float, float] = (0, 0)) -> None:
        self.sprite(picture, self.middle(place) + shift, _MARK_SIZE)

    def show(self, *rows: Sequence[Item], size: float = 64) -> None:
        """A sign beside the ramp."""
        self.sign(_SIGN, rows, size)
