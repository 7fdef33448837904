"""A strip's squared paper and cardboard. It is drawn directly: as an image, it would be large and slow to make."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from pygame import FRect, Vector2, draw

from game.ui.doodle.perspective import Perspective
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, PAPER, YELLOW_LIGHT
from game.ui.kit.viewport import box

_CARDBOARD = "#d9b783"
_SQUARES = "#b9d9ec"
_GOLDEN_SQUARES = "#f3cd6b"
_GHOST_PAPER = "#d3eefc"
_GHOST_EDGE = "#2b86cc"
_SQUARE_SIDE = 23
_SMALLEST_SQUARE = 10
"""In pixels. In a thumbnail, the lines would drown the paper."""
_ROOM_AROUND = 24
_OUTLINE = 2.2
_DASH = 12
_OVERHANG = 0.03
"""In columns, at either end."""


def draw_slat(canvas: Canvas, ramp: Perspective, row: float, offset: float, pulled: Vector2) -> None:
    face = [corner + pulled for corner in _face(ramp, row, offset)]
    canvas.directly(_around(face), lambda canvas: _paint_slat(canvas, ramp, row, face))


def _paint_slat(canvas: Canvas, ramp: Perspective, row: float, face: list[Vector2]) -> None:
    """The top one is golden."""
    low_left, low_right, _, _ = face
    edge = Vector2(0, min(6, ramp.cell_size(row)[1] * 0.09))
    golden = round(row) == ramp.rows
    cardboard = [low_left + edge, low_right + edge, low_right, low_left]
    _fill(canvas, cardboard, _CARDBOARD)
    _outline(canvas, cardboard)
    _fill(canvas, face, YELLOW_LIGHT if golden else PAPER)
    if canvas.pixels(_SQUARE_SIDE) >= _SMALLEST_SQUARE:
        _draw_squares(canvas, ramp, face, _GOLDEN_SQUARES if golden else _SQUARES)
    _outline(canvas, face)


def draw_ghost(canvas: Canvas, ramp: Perspective, row: float, offset: float) -> None:
    face = _face(ramp, row, offset)
    canvas.directly(_around(face), lambda canvas: _paint_ghost(canvas, face))


def _around(face: Sequence[Vector2]) -> FRect:
    """With room for its edge and its outline."""
    return box(face[0], _ROOM_AROUND).unionall([box(corner, _ROOM_AROUND) for corner in face])


def _paint_ghost(canvas: Canvas, face: list[Vector2]) -> None:
    """Pale, and with a broken outline."""
    _fill(canvas, face, _GHOST_PAPER)
    for start, end in _sides(face):
        steps = 2 * max(1, round(start.distance_to(end) / _DASH / 2)) + 1
        for step in range(0, steps, 2):
            ends = [start.lerp(end, share / steps) * canvas.scale for share in (step, step + 1)]
            draw.line(canvas.surface, _GHOST_EDGE, ends[0], ends[1], canvas.pixels(4))


def _face(ramp: Perspective, row: float, offset: float) -> list[Vector2]:
    return ramp.corners(offset + 0.5 - _OVERHANG, offset + ramp.columns + 0.5 + _OVERHANG, row - 0.9, row - 0.02)


def _draw_squares(canvas: Canvas, ramp: Perspective, paper: Sequence[Vector2], colour: str) -> None:
    low_left, low_right, high_right, high_left = (corner * canvas.scale for corner in paper)
    across = ramp.columns * round(ramp.cell / _SQUARE_SIDE)
    along = max(2, round(ramp.cell_size(ramp.rows / 2)[1] / _SQUARE_SIDE))
    width = canvas.pixels(0.8)
    for index in range(1, across):
        share = index / across
        draw.aaline(canvas.surface, colour, low_left.lerp(low_right, share), high_left.lerp(high_right, share), width)
    for index in range(1, along):
        share = index / along
        draw.line(canvas.surface, colour, low_left.lerp(high_left, share), low_right.lerp(high_right, share), width)


def _fill(canvas: Canvas, corners: Sequence[Vector2], colour: str) -> None:
    draw.polygon(canvas.surface, colour, [corner * canvas.scale for corner in corners])


def _outline(canvas: Canvas, corners: Sequence[Vector2]) -> None:
    """It also hides the steps in the edge of what is filled."""
    for start, end in _sides(corners):
        draw.aaline(canvas.surface, INK, start * canvas.scale, end * canvas.scale, canvas.pixels(_OUTLINE))


def _sides(corners: Sequence[Vector2]) -> Iterable[tuple[Vector2, Vector2]]:
    return pairwise([*corners, corners[0]])
