"""A little scene for the rule book: a still drawing, and the figures that act it out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import clamp

from game.levels.level import Level
from game.rules.moves import Face
from game.ui.kit.motion.figure import FEET
from game.ui.kit.motion.timeline import arc
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, WHITE, YELLOW
from game.ui.kit.viewport import Point, box
from game.ui.play.dice.die import Die
from game.ui.play.dice.faces import MARKS, NUMBERED
from game.ui.play.scenery import paint_scenery, theme_of

WHOLE = FRect(0, 0, 680, 514)
"""A sketch's own units, in which the game's pieces have their usual sizes."""

Drawn = Callable[[Canvas, Vector2, float], None]
"""Draws a thing of the game's own, at a point and in a size."""
Item = Face | Drawn
"""In a row of things: a die's face, a thing of the game's own, the name of a picture, or else a sign such as "+"."""

_GHOST_ALPHA = 0.55
_ARROW_SEGMENTS = 16
_ARROW_HEAD_LENGTH = 28
_ARROW_HEAD_HALF_WIDTH = 18
# A sign's cells, in the size of its things.
_TEXT_CELL_WIDTH = 0.42
_CELL_WIDTH = 1.14
_CELL_HEIGHT = 1.16
_SIGN_PADDING = 26


class Trip(NamedTuple):
    folder: str
    poses: tuple[str, str, str]
    """The pose before the trip, during it, and after it."""
    start: Vector2
    end: Vector2
    height: float
    size: float

    def foot(self, share: float) -> Vector2:
        return self.start.lerp(self.end, share) - (0, self.height * arc(share))

    def picture(self, share: float) -> str:
        before, on_the_way, after = self.poses
        if share <= 0:
            return f"{self.folder}/{before}"
        return f"{self.folder}/{on_the_way if share < 1 else after}"


class Sketch:
    def __init__(self, level: Level) -> None:
        self._layers: list[Callable[[Canvas], None]] = [partial(_draw_scenery, level)]
        self._trips: list[Trip] = []

    def add(self, layer: Callable[[Canvas], None]) -> None:
        self._layers.append(layer)

    def sprite(self, name: str, at: Point, size: float) -> None:
        self.add(lambda canvas: canvas.sprite(name, at, size))

    def figure(self, name: str, foot: Point, size: float, ghost: bool = False) -> None:
        def paint(canvas: Canvas) -> None:
            if ghost:
                # On bare green a see-through figure turns muddy.
                halo = canvas.haze((size, size), WHITE, opacity=1, core=0.7)
                canvas.put(halo, Vector2(foot) - (0, size * 0.38))
            else:
                canvas.shadow(foot, size * 0.9)
            canvas.put(canvas.art(name, size), foot, anchor=FEET, alpha=_GHOST_ALPHA if ghost else 1)

        self.add(paint)

    def trip(self, trip: Trip) -> None:
        self._trips.append(trip)

    def arrow(self, start: Vector2, end: Vector2, height: float = 0, colour: str = YELLOW) -> None:
        shares = [step / _ARROW_SEGMENTS for step in range(_ARROW_SEGMENTS + 1)]
        points = [start.lerp(end, share) - (0, height * arc(share)) for share in shares]
        forwards = (end - points[-3]).normalize()
        neck = end - forwards * _ARROW_HEAD_LENGTH
        sideways = forwards.rotate(90) * _ARROW_HEAD_HALF_WIDTH
        # The shaft ends just inside the head, and its colour is drawn last, so that no outline parts the two.
        shaft = [point for point in points if point.distance_to(end) > 24] + [neck + forwards * 6]
        markup = (
            svg.line(shaft, INK, width=18)
            + svg.polygon([end, neck + sideways, neck - sideways], colour, outline=3.5)
            + svg.line(shaft, colour, width=11)
        )
        area = box(end, 64).unionall([box(point, 24) for point in points])
        self.add(lambda canvas: canvas.put(canvas.drawing(markup, area), area.center))

    def sign(self, centre: Point, rows: Sequence[Sequence[Item]], size: float = 68, colour: str = WHITE) -> None:
        """Rows of things on a plate."""
        row_height = size * _CELL_HEIGHT
        widest = max(_width(row, size) for row in rows)
        plate = box(centre, (widest + _SIGN_PADDING, len(rows) * row_height + _SIGN_PADDING))

        def paint(canvas: Canvas) -> None:
            plates.plate(canvas, plate, colour)
            for index, row in enumerate(rows):
                left = plate.centerx - _width(row, size) / 2
                y = plate.top + 11 + (index + 0.5) * row_height
                for item in row:
                    width = _width([item], size)
                    _draw_item(canvas, item, Vector2(left + width / 2, y), size)
                    left += width

        self.add(paint)

    def paint_still(self, canvas: Canvas, rect: FRect) -> None:
        width = canvas.pixels(rect.w)
        sheet = canvas.sheet((width, canvas.pixels(rect.h)), width / WHOLE.w)
        for layer in self._layers:
            layer(sheet)
        plates.framed(canvas, rect, sheet.surface, radius=22)

    def draw_figures(self, canvas: Canvas, rect: FRect, progress: float) -> None:
        """The trips one after the other. At a progress of 1 all have arrived."""
        zoom = rect.w / WHOLE.w
        for index, trip in enumerate(self._trips):
            share = clamp(progress * len(self._trips) - index, 0, 1)
            canvas.sprite(trip.picture(share), trip.foot(share) * zoom + rect.topleft, trip.size * zoom, FEET)


def _draw_scenery(level: Level, canvas: Canvas) -> None:
    """All pages share it, so turning one need not wait for it."""
    image = canvas.stamp(("scenery", theme_of(level)), WHOLE.size, partial(paint_scenery, level=level))
    canvas.put(image, WHOLE.center)


def _width(items: Sequence[Item], size: float) -> float:
    return sum(size * (_TEXT_CELL_WIDTH if _is_text(item) else _CELL_WIDTH) for item in items)


def _is_text(item: Item) -> bool:
    return isinstance(item, str) and item not in MARKS and "/" not in item


def _draw_item(canvas: Canvas, item: Item, at: Vector2, size: float) -> None:
    if callable(item):
        item(canvas, at, size)
    elif isinstance(item, int) or item in MARKS:
        Die(NUMBERED if isinstance(item, int) else (item,), item, at, size * 0.8).draw(canvas)
    elif _is_text(item):
        canvas.text(item, at, size * 0.7)
    else:
        canvas.sprite(item, at, size)
