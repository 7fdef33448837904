"""Writes shapes as SVG, and turns SVG into pixels."""

import io
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.ui.kit.palette import INK
from game.ui.kit.viewport import Point

_BAND_PIXELS = 700_000


class View(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Drawing(NamedTuple):
    """A file, cut open at its viewBox, so that any part of it can be rendered."""

    head: str
    view: View
    tail: str

    @classmethod
    def of(cls, elements: str, view: View) -> "Drawing":
        body = f'<g stroke-linejoin="round" stroke-linecap="round">{elements}</g>'
        return cls('<svg xmlns="http://www.w3.org/2000/svg" ', view, f">{body}</svg>")

    @property
    def document(self) -> str:
        left, top, width, height = self.view
        return f'{self.head}viewBox="{left} {top} {width} {height}"{self.tail}'


class Request(NamedTuple):
    document: str
    size: tuple[int, int]
    """The picture comes out as large as fits into this."""


class Band(NamedTuple):
    top: int
    rows: int
    request: Request
    """The renderer rounds sizes, so this asks for a little more than the rows."""


def bands(drawing: Drawing, size: tuple[int, int]) -> list[Band]:
    """A large drawing is rendered in stripes, which needs less memory and can be broken off."""
    width, height = size
    view = drawing.view
    most_rows = max(1, _BAND_PIXELS // width)
    found = []
    for top in range(0, height, most_rows):
        rows = min(most_rows, height - top)
        part = view._replace(top=view.top + view.height * top / height, height=view.height * (rows + 1) / height)
        found.append(Band(top, rows, Request(drawing._replace(view=part).document, (width, rows + 2))))
    return found


def render(document: str, size: tuple[int, int]) -> Surface:
    return pygame.image.load_sized_svg(io.BytesIO(document.encode()), size).convert_alpha()


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def _paint(fill: str, outline: float, opacity: float, ink: str) -> str:
    stroke = f' stroke="{ink}" stroke-width="{outline:.2f}"' if outline else ""
    return f'fill="{fill}" opacity="{opacity}"{stroke}'


def polygon(points: Iterable[Point], fill: str, outline: float = 0, opacity: float = 1, ink: str = INK) -> str:
    return f'<polygon points="{_points(points)}" {_paint(fill, outline, opacity, ink)}/>'


def rounded(rect: FRect, radius: float, fill: str, outline: float = 0, opacity: float = 1, ink: str = INK) -> str:
    place = f'x="{rect.x:.2f}" y="{rect.y:.2f}" width="{rect.w:.2f}" height="{rect.h:.2f}"'
    return f'<rect {place} rx="{min(radius, rect.w / 2, rect.h / 2):.2f}" {_paint(fill, outline, opacity, ink)}/>'


def oval(rect: FRect, fill: str, outline: float = 0, opacity: float = 1, ink: str = INK) -> str:
    place = f'cx="{rect.centerx:.2f}" cy="{rect.centery:.2f}" rx="{rect.w / 2:.2f}" ry="{rect.h / 2:.2f}"'
    return f"<ellipse {place} {_paint(fill, outline, opacity, ink)}/>"


def line(points: Iterable[Point], colour: str, width: float, opacity: float = 1) -> str:
    stroke = f'stroke="{colour}" stroke-width="{width:.2f}" opacity="{opacity}"'
    return f'<polyline points="{_points(points)}" fill="none" {stroke}/>'


def dashed(markup: str, dash: float, gap: float) -> str:
    return f'<g stroke-dasharray="{dash} {gap}">{markup}</g>'


def haze(rect: FRect, colour: str, opacity: float, core: float = 0.35) -> str:
    """An oval that fades towards its rim: a shadow or a glow."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{share * opacity}"/>'
        for offset, share in ((core, 1), ((1 + core) / 2, 0.45), (1, 0))
    )
    gradient = f'<radialGradient id="haze" cx="50%" cy="50%" r="50%">{stops}</radialGradient>'
    # The renderer keeps a radial gradient round, so a circle is squeezed instead.
    squeeze = f"translate({rect.centerx} {rect.centery}) scale({rect.w / 100} {rect.h / 100})"
    return f'<defs>{gradient}</defs><g transform="{squeeze}"><circle r="50" fill="url(#haze)"/></g>'
