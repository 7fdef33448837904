"""What is printed on the dice. A colour's shape is repeated on its lilies, so colour never carries meaning alone."""

import math
from collections.abc import Callable, Sequence

from pygame import Surface, Vector2

from game.rules.moves import Face
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, LILY, PAPER, TEAL_LIGHT, WHITE
from game.ui.kit.viewport import Point, box

NUMBERED = (1, 2, 3, 4, 5, 6)
"""The faces that show pips."""

Outline = Sequence[tuple[float, float]]
"""A polygon on a face that reaches from -1 to 1."""


def _curve(point: Callable[[float], tuple[float, float]], steps: int = 28) -> Outline:
    return [point(math.tau * step / steps) for step in range(steps)]


def _around(radius: Callable[[float], float], steps: int) -> Outline:
    return _curve(lambda a: (radius(a) * math.sin(a), -radius(a) * math.cos(a)), steps)


def _arc(radius: float, first: int, last: int, x: float = 0) -> list[tuple[float, float]]:
    angles = (math.radians(first + (last - first) * step / 12) for step in range(13))
    return [(x + radius * math.cos(a), radius * math.sin(a)) for a in angles]


def _pips(count: int) -> list[Outline]:
    spots = []
    if count % 2:
        spots += [(0, 0)]
    if count >= 2:
        spots += [(-1, 1), (1, -1)]
    if count >= 4:
        spots += [(-1, -1), (1, 1)]
    if count == 6:
        spots += [(-1, 0), (1, 0)]
    dot = _around(lambda _: 0.3 if count == 1 else 0.2, 16)
    return [[(0.46 * x + dx, 0.5 * y + dy) for dx, dy in dot] for x, y in spots]


def _heart(a: float) -> tuple[float, float]:
    height = 13 * math.cos(a) - 5 * math.cos(2 * a) - 2 * math.cos(3 * a) - math.cos(4 * a)
    return 0.68 * math.sin(a) ** 3, -0.1 - height / 23


_HALF_ARROW = [(0.25, -0.17), (0.25, -0.48), (0.82, 0), (0.25, 0.48), (0.25, 0.17)]
_CROSS_ARM = [(-0.24, -0.24), (-0.24, -0.66), (0.24, -0.66)]

MARKS: dict[Face, list[Outline]] = {
    **{count: _pips(count) for count in NUMBERED},
    "s1": _pips(1),
    "s2": _pips(2),
    "shift": [_HALF_ARROW + [(-x, -y) for x, y in _HALF_ARROW]],
    "remove": [
        [(-0.7, 0.42), (0.7, 0.42), (0.7, 0.72), (-0.7, 0.72)],
        [(-0.17, 0.26), (-0.17, -0.2), (-0.5, -0.2), (0, -0.78), (0.5, -0.2), (0.17, -0.2), (0.17, 0.26)],
    ],
    "again": [[*_arc(0.68, 30, 300), (0.46, -0.8), (0.72, -0.1), (0.02, -0.04), *_arc(0.38, 300, 30)]],
    "yellow": [_around(lambda a: 0.54 + 0.2 * math.cos(5 * a), 10)],
    "red": [_curve(_heart)],
    "purple": [[*_arc(0.66, 55, 305), *_arc(0.55, 268, 92, x=0.4)]],
    "orange": [[(0, -0.68), (0.68, 0.52), (-0.68, 0.52)]],
    "green": [[(-0.52, -0.52), (0.52, -0.52), (0.52, 0.52), (-0.52, 0.52)]],
    "pink": [_around(lambda a: 0.42 + 0.28 * abs(math.cos(3 * a)), 48)],
    "white": [_around(lambda _: 0.56, 24)],
    "brown": [[(x * c - y * s, x * s + y * c) for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1)) for x, y in _CROSS_ARM]],
    "blue": [_curve(lambda a: (0.66 * math.sin(a) * math.sin(a / 2), -0.04 - 0.7 * math.cos(a)))],
}


def face_colour(face: Face) -> str:
    return PAPER if isinstance(face, int) else LILY.get(face, TEAL_LIGHT)


def mark_colour(face: Face) -> str:
    return WHITE if face in LILY else INK


def flat_face(canvas: Canvas, face: Face, size: float, disc: bool = False) -> Surface:
    """A face seen straight on: as a small die, or as the disc on a lily."""
    body = box((0, 0), size)
    outline = min(3, size / 13)
    mark_outline = outline * 0.7 if face in LILY else 0

    def markup() -> str:
        marks = (
            svg.polygon((Vector2(point) * size * 0.46 for point in mark), mark_colour(face), mark_outline)
            for mark in MARKS[face]
        )
        return svg.rounded(body, size * (0.5 if disc else 0.22), face_colour(face), outline) + "".join(marks)

    return canvas.shape(("face", face, disc), body.inflate(4, 4), markup)


def face_row(canvas: Canvas, faces: Sequence[Face], at: Point, size: float, room: float) -> None:
    """Small dice side by side, shrunk if they need more than the room."""
    size = int(min(size, room / max(1, len(faces))))
    for index, face in enumerate(faces):
        canvas.put(flat_face(canvas, face, size - 1), (at[0] + (index - (len(faces) - 1) / 2) * (size + 1), at[1]))
