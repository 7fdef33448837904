"""A little scene for the rule book: a still picture, and the figures that act it out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.levels.level import Level
from game.rules.doodle.dice import PIPS
from game.rules.moves import Face
from game.ui.kit.motion.figure import FEET
from game.ui.kit.motion.timeline import arc
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, WHITE, YELLOW
from game.ui.kit.viewport import Point, box
from game.ui.play.dice.die import Die
from game.ui.play.dice.faces import MARKS
from game.ui.play.scenery import paint_scenery

WHOLE = FRect(0, 0, 680, 514)
"""A sketch's own units, in which the game's pieces have their usual sizes."""

Drawn = Callable[[Canvas, Vector2, float], None]
"""Draws a thing of the game's own, at a point and in a size."""
Item = Face | Drawn
"""In a row of things: a die's face, a thing of the game's own, the name of a picture, or else a sign such as "+"."""

_GHOST = 0.55


class Trip(NamedTuple):
    folder: str
    poses: tuple[str, str, str]
    """Before, on the way, and after."""
    start: Vector2
    end: Vector2
    height: float
    size: float

    def foot(self, share: float) -> Vector2:
        return self.start.lerp(self.end, share) - (0, self.height * arc(share))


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
                canvas.put(canvas.haze((size, size), WHITE, 1, 0.7), (foot[0], foot[1] - size * 0.38))
            else:
                canvas.shadow(foot, size * 0.9)
            canvas.put(canvas.art(name, size), foot, anchor=FEET, alpha=_GHOST if ghost else 1)

        self.add(paint)

    def trip(self, trip: Trip) -> None:
        self._trips.append(trip)

    def arrow(self, start: Vector2, end: Vector2, height: float = 0, colour: str = YELLOW) -> None:
        points = [start.lerp(end, step / 16) - (0, height * arc(step / 16)) for step in range(17)]
        way = (end - points[-3]).normalize()
        head = [end, end - way * 28 + way.rotate(90) * 18, end - way * 28 - way.rotate(90) * 18]
        shaft = [point for point in points if point.distance_to(end) > 24] + [end - way * 22]
        markup = svg.line(shaft, INK, 18) + svg.polygon(head, colour, 3.5) + svg.line(shaft, colour, 11)
        area = box(end, 64).unionall([box(point, 24) for point in points])
        self.add(lambda canvas: canvas.put(canvas.drawing(markup, area), area.center))

    def sign(self, centre: Point, rows: Sequence[Sequence[Item]], size: float = 68, colour: str = WHITE) -> None:
        """Rows of things on a plate."""
        widths = [[size * (0.42 if _is_text(item) else 1.14) for item in row] for row in rows]
        plate = box(centre, (max(map(sum, widths)) + 26, len(rows) * size * 1.16 + 26))

        def paint(canvas: Canvas) -> None:
            plates.plate(canvas, plate, colour)
            for index, (row, room) in enumerate(zip(rows, widths, strict=True)):
                x, y = plate.centerx - sum(room) / 2, plate.top + 11 + (index + 0.5) * size * 1.16
                for item, width in zip(row, room, strict=True):
                    _draw_item(canvas, item, Vector2(x + width / 2, y), size)
                    x += width

        self.add(paint)

    def paint_still(self, canvas: Canvas, rect: FRect) -> None:
        width, height = canvas.pixels(rect.w), canvas.pixels(rect.h)
        small = canvas.sheet((width, height), width / WHOLE.w)
        for layer in self._layers:
            layer(small)
        plates.framed(canvas, rect, small.surface, 22)

    def draw_figures(self, canvas: Canvas, rect: FRect, progress: float) -> None:
        """The trips one after the other. At a progress of 1 all have arrived."""
        zoom = rect.w / WHOLE.w
        for index, trip in enumerate(self._trips):
            share = min(1, max(0, progress * len(self._trips) - index))
            picture = f"{trip.folder}/{trip.poses[(share > 0) + (share == 1)]}"
            canvas.sprite(picture, trip.foot(share) * zoom + rect.topleft, trip.size * zoom, FEET)


def _draw_scenery(level: Level, canvas: Canvas) -> None:
    """All pages share it, so turning one need not wait for it."""
    image = canvas.stamp(("scenery", level.game, level.theme), WHOLE.size, partial(paint_scenery, level=level))
    canvas.put(image, WHOLE.center)


def _is_text(item: Item) -> bool:
    return isinstance(item, str) and item not in MARKS and "/" not in item


def _draw_item(canvas: Canvas, item: Item, at: Vector2, size: float) -> None:
    if callable(item):
        item(canvas, at, size)
    elif isinstance(item, int) or item in MARKS:
        Die(PIPS if isinstance(item, int) else (item,), item, at, size * 0.8).draw(canvas)
    elif _is_text(item):
        canvas.text(item, at, size * 0.7)
    else:
        canvas.sprite(item, at, size)
