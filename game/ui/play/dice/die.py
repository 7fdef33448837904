"""A lit, rounded cube in three dimensions."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Color, Surface, Vector2, Vector3
from pygame.math import clamp

from game.rules.moves import Face
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, LILY, PAPER, WHITE, code
from game.ui.kit.viewport import box
from game.ui.play.dice.faces import MARKS, face_colour, mark_colour

YAWS = (-11, -5, 9)
"""The angles at which a thrown die may come to rest. They are few, so that their images can be made ahead."""
AT_AN_ANGLE = (-15, -12)
FROM_ABOVE = (-7, -5)
"""How the camera is tilted, about the x and the y axis. From above, only the top face shows its print."""

_ROUNDING = 0.22
_SHEET = 1.56
"""How many edges wide an image must be to hold the cube at any angle."""
_LARGER = 1.5
_SMOOTH_EDGE = 100
"""In pixels. On a tumbling die this large, nobody sees the steps in a line."""
_LIGHT = Vector3(-0.3, -0.3, 0.9).normalize()
_SHADE = "#96604f"
_VEIL = "#e6d8c4"
_RIM = [Vector2(1, 0).rotate(angle) for angle in range(0, 360, 10)]
_PANEL = [
    Vector2(0.5, 0.5).rotate(corner) + Vector2(0.36, 0).rotate(corner + angle)
    for corner in (0, 90, 180, 270)
    for angle in (0, 30, 60, 90)
]
_BESIDE = {1: (2, 3), 2: (3, 1), 3: (1, 2), 4: (2, 1), 5: (1, 3), 6: (3, 2)}
"""Two of the faces next to each face of a numbered die."""


class _Facet(NamedTuple):
    colour: Color
    corners: list[Vector2]
    outline: float = 0


@dataclass(eq=False)
class Die:
    faces: tuple[Face, ...]
    face: Face
    """The one that ends on top."""
    at: Vector2
    size: float
    zoom: float = 1
    lift: float = 0
    alpha: float = 1
    """Less than 1 makes it pale. It stays solid, or it would take on the colour of the felt."""
    yaw: float = 0
    spin: float = 0
    """Degrees that it has yet to turn about `axis`."""
    axis: Vector3 = field(default_factory=lambda: Vector3(1, 0, 0))
    tilt: tuple[float, float] = AT_AN_ANGLE

    def draw(self, canvas: Canvas, extra_lift: float = 0) -> None:
        lift = self.lift + extra_lift
        ground = self.at + Vector2(0.08, 0.46) * self.size * self.zoom
        canvas.shadow(ground, self.size * 1.45, self.zoom / (1 + lift / self.size * 0.4))
        image = self._paled(self._in_flight(canvas.pixels(self.size))) if self.spin else self._image_at_rest(canvas)
        canvas.put(image, self.at - (0, lift), zoom=self.zoom)

    def warm_up(self, canvas: Canvas) -> None:
        """Renders every way in which it can come to rest."""
        for face, yaw in product(dict.fromkeys(self.faces), YAWS):
            replace(self, face=face, yaw=yaw, spin=0, alpha=1)._image_at_rest(canvas)

    def _image_at_rest(self, canvas: Canvas) -> Surface:
        key = ("die", self.faces, self.face, self.yaw, self.tilt)
        image = canvas.shape(key, box((0, 0), self.size * _SHEET), self._at_rest)
        if self.alpha == 1:
            return image
        return canvas.kept((key, image.size, self.alpha), partial(self._paled, image))

    def _paled(self, image: Surface) -> Surface:
        if self.alpha == 1:
            return image
        pale = image.copy()
        pale.fill(Color(0, 0, 0).lerp(WHITE, self.alpha), special_flags=pygame.BLEND_RGB_MULT)
        pale.fill(Color(_VEIL).lerp((0, 0, 0), self.alpha), special_flags=pygame.BLEND_RGB_ADD)
        return pale

    def _sides(self) -> list[Face]:
        """Top, bottom, and two more opposite pairs. A die with more or fewer than six faces shows a sample."""
        if isinstance(self.face, int):
            return [side for face in (self.face, *_BESIDE[self.face]) for side in (face, 7 - face)]
        top = self.faces.index(self.face)
        return [self.faces[(top + step) % len(self.faces)] for step in range(6)]

    def _as_seen(self, direction: Vector3) -> Vector3:
        about_x, about_y = self.tilt
        return direction.rotate_z(self.yaw).rotate(self.spin, self.axis).rotate_x(about_x).rotate_y(about_y)

    def _facets(self, edge: float) -> Iterator[_Facet]:
        """All that shows of the cube, back to front, round the origin."""
        x = self._as_seen(Vector3(1, 0, 0))
        y = self._as_seen(Vector3(0, 1, 0))
        z = self._as_seen(Vector3(0, 0, 1))
        spokes = [axis.xy * (0.5 - _ROUNDING) * edge for axis in (x, y, z)]
        corners = [_furthest_corner(spokes, way) for way in _RIM]
        body = Color(PAPER if self.face in LILY else face_colour(self.face))
        for colour, radius, shift in (
            (Color(INK), _ROUNDING + 0.05, 0),
            (body.lerp(_SHADE, 0.42), _ROUNDING, 0),
            (body.lerp(_SHADE, 0.16), _ROUNDING - 0.03, -0.021),
        ):
            towards_the_light = Vector2(shift * edge)
            reach = radius * edge
            rim = [corner + way * reach + towards_the_light for corner, way in zip(corners, _RIM, strict=True)]
            yield _Facet(colour, rim)
        frames = ((z, x, y), (-z, x, y), (x, y, z), (-x, y, z), (y, z, x), (-y, z, x))
        for face, (normal, across, down) in zip(self._sides(), frames, strict=True):
            if normal.z > 0.16:
                centre = normal.xy * edge * 0.46
                yield from _side(face, centre, across.xy * edge * 0.47, down.xy * edge * 0.47, normal * _LIGHT)

    def _in_flight(self, edge: int) -> Surface:
        """A little larger and scaled down, which is smooth enough in motion and quicker than SVG."""
        larger = _LARGER if edge < _SMOOTH_EDGE else 1
        side = round(edge * _SHEET)
        sheet = Surface(Vector2(side * larger), pygame.SRCALPHA)
        middle = Vector2(sheet.size) / 2
        for colour, corners, outline in self._facets(edge * larger):
            points = [corner + middle for corner in corners]
            pygame.draw.polygon(sheet, colour, points)
            if outline:
                pygame.draw.lines(sheet, INK, True, points, max(1, round(outline)))
        return sheet if larger == 1 else pygame.transform.smoothscale(sheet, (side, side))

    def _at_rest(self) -> str:
        return "".join(
            svg.polygon(points, code(colour), outline) for colour, points, outline in self._facets(self.size)
        )


def _furthest_corner(spokes: list[Vector2], way: Vector2) -> Vector2:
    corner = Vector2()
    for spoke in spokes:
        corner += spoke if spoke * way > 0 else -spoke
    return corner


def _side(face: Face, centre: Vector2, across: Vector2, down: Vector2, light: float) -> Iterator[_Facet]:
    dusk = clamp(0.4 * (0.75 - light), 0, 0.4)
    colour = Color(face_colour(face)).lerp(_SHADE, dusk)
    if face not in LILY:  # A shine would change what colour a coloured face is taken for.
        colour = colour.lerp(WHITE, max(0.0, light - 0.7))
    yield _Facet(colour, [centre + across * x + down * y for x, y in _PANEL])
    ink = Color(mark_colour(face)).lerp(colour, min(0.6, dusk * 2.5))
    outline = min(across.length(), down.length()) / 14 if face in LILY else 0
    for mark in MARKS[face]:
        yield _Facet(ink, [centre + across * x + down * y for x, y in mark], outline)
