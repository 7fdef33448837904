"""Guesses how much work a drawing is, since the renderer cannot be stopped once it has begun."""

import math
import re
from typing import NamedTuple

from game.pictures.header import PictureError
from game.pictures.svg_source import TOO_DETAILED

NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")

_COMMAND = re.compile(r"([MLHVCSQTA])([^MLHVCSQTAZ]*)", re.IGNORECASE | re.ASCII)
_NUMBERS_A_STEP = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "s": 4, "q": 4, "c": 6, "a": 7}
_TRANSFORM = re.compile(r"(matrix|scale|skew)[XY]?\s*\(([^()]*)")
_LARGEST_NUMBER = 1e7
_MOST_LETTERS = 2_000_000
_MOST_POINTS = 200_000
_MOST_CROSSINGS = 100_000_000
"""The edges of one shape are sorted against each other, so their number counts squared."""
_EDGES_OF_A_STROKE = 4
_MOST_COATS = 300
"""How often the whole picture may be painted over. A gradient counts several times."""
_GRADIENT_COATS = 4
_MOST_LENGTH = 10_000
"""Of all outlines together, in sides of the picture."""
_WIDEST_STROKE = 2
_MOST_DASHES = 3000


class Outline(NamedTuple):
    width: float
    height: float
    length: float
    points: int


def numbers(text: str) -> list[float]:
    if len(text) > _MOST_LETTERS:
        raise PictureError(TOO_DETAILED)
    found = [float(number) for number in NUMBER.findall(text)]
    if any(abs(number) > _LARGEST_NUMBER for number in found):
        raise PictureError("it has numbers that are too large to draw")
    return found


def zoom_of(transform: str) -> float:
    """How much larger it makes a thing, at most."""
    numbers(transform)
    zoom = 1.0
    for kind, text in _TRANSFORM.findall(transform):
        values = [abs(value) for value in numbers(text)] or [1]
        if kind == "skew":
            zoom *= 1 + abs(math.tan(math.radians(values[0])))
        else:
            zoom *= max(values[:4])
    return zoom


def outline_of(tag: str, attributes: dict[str, str]) -> Outline:
    def size(*names: str) -> float:
        return max((abs(value) for name in names for value in numbers(attributes.get(name, ""))), default=0)

    match tag:
        case "rect":
            width, height = size("width"), size("height")
        case "circle" | "ellipse":
            width, height = 2 * size("r", "rx"), 2 * size("r", "ry")
        case "line":
            return _path("M" + " ".join(attributes.get(name, "0") for name in ("x1", "y1", "x2", "y2")))
        case _:
            return _path(attributes.get("d", "") if tag == "path" else "M" + attributes.get("points", ""))
    return Outline(width, height, 2 * (width + height), points=4)


def _path(data: str) -> Outline:
    """Through its corners and its curves' handles."""
    if len(data) > _MOST_LETTERS:
        raise PictureError(TOO_DETAILED)
    points: list[complex] = []
    length = 0.0
    at = 0j
    for command, text in _COMMAND.findall(data):
        kind = command.lower()
        values = numbers(text)
        count = _NUMBERS_A_STEP[kind]
        for index in range(0, len(values), count):
            step = values[index : index + count]
            origin = at if command.islower() else 0j
            if kind == "h":
                visited = [complex(origin.real + step[0], at.imag)]
            elif kind == "v":
                visited = [complex(at.real, origin.imag + step[0])]
            else:
                ends = step[-2:] if kind == "a" else step
                visited = [origin + complex(x, y) for x, y in zip(ends[::2], ends[1::2], strict=False)]
            if kind == "a" and step[3:4] != [0]:  # The long way round.
                radius = max(map(abs, step[:2]))
                visited[:0] = [at + radius * corner for corner in (1 + 1j, -1 - 1j)]
            for point in visited:
                length += 0 if kind == "m" and index == 0 else abs(point - at)
                at = point
                points.append(point)
    across = [point.real for point in points] or [0]
    down = [point.imag for point in points] or [0]
    return Outline(max(across) - min(across), max(down) - min(down), length, len(points))


class Effort:
    """Adds up the shapes of one picture."""

    def __init__(self, width: float, height: float) -> None:
        self._width = width
        self._height = height
        self._points = 0
        self._crossings = 0
        self._coats = 0.0
        self._length = 0.0
        self._dashes = 0.0

    def add(self, outline: Outline, zoom: float, stroke: float, fill: str) -> None:
        """`stroke` is its width. Raises PictureError."""
        side = max(self._width, self._height)
        across = min(1, (outline.width + stroke) * zoom / self._width)
        down = min(1, (outline.height + stroke) * zoom / self._height)
        self._coats += across * down * (_GRADIENT_COATS if fill.startswith("url") else 1)
        self._points += outline.points
        self._crossings += (outline.points * (_EDGES_OF_A_STROKE if stroke else 1)) ** 2
        self._length += (outline.length + stroke * outline.points) * zoom / side
        is_bearable = (
            self._points <= _MOST_POINTS
            and self._crossings <= _MOST_CROSSINGS
            and self._coats <= _MOST_COATS
            and self._length <= _MOST_LENGTH
            and stroke * zoom <= _WIDEST_STROKE * side
        )
        if not is_bearable:
            raise PictureError(TOO_DETAILED)

    def takes_dashes(self, outline: Outline, pattern: list[float]) -> bool:
        period = sum(pattern[:2])
        if period <= 0 or min(pattern) < 0 or self._dashes + outline.length / period > _MOST_DASHES:
            return False
        self._dashes += outline.length / period
        return True
