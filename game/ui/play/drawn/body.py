"""A drawing as a figure: as tall as the shipped Doodlers, in their ink outline, and on legs if it is short."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface, Vector2
from pygame.math import clamp

from game.storage.drawings import SIDE, Drawing
from game.ui.kit.palette import INK, WHITE
from game.ui.play.drawn import crayons, masks

# In the units of a Doodler's picture.
BOX = 200
GROUND = 190
EYE_RADIUS = 12.5
_HEAD = 36
"""A crown sits right on a figure that reaches up to here."""
_WIDEST = 156
_OUTLINE = 3.5
_SHORTEST_LEGS = 28

_PIXELS_PER_UNIT = 2
_OUTLINE_COPIES = 12
_LEAST_EXTENT = 170
"""In the drawing's pixels. A dot is not blown up to fill the figure."""
_WIDEST_GAP = 6
_FACE_SHARE = 0.5
"""The eyes go to the middle of this upper part."""


class Body(NamedTuple):
    image: Surface
    """It fills the box, and has neither eyes nor legs."""
    eyes: list[Vector2]
    hips: list[Vector2]
    """These two are in the box's units. A figure that reaches the ground has no hips."""
    eyes_on_paper: list[Vector2]
    zoom: float
    """From the drawing's pixels to the box's units."""


@lru_cache(maxsize=4)
def body_of(drawing: Drawing) -> Body | None:
    """None for a blank sheet."""
    pixels = crayons.pixels_of(drawing)
    bounds = pixels.get_bounding_rect(128)
    if not bounds:
        return None
    shape = _shape_of(pixels)
    tallest = GROUND - _HEAD
    zoom = min(_WIDEST / bounds.w, tallest / bounds.h, tallest / _LEAST_EXTENT)
    size = Vector2(bounds.size) * zoom
    has_legs = tallest - size.y >= _SHORTEST_LEGS
    corner = Vector2((BOX - size.x) / 2, _HEAD + _OUTLINE if has_legs else GROUND - size.y)

    def in_box(point: Vector2) -> Vector2:
        return corner + (point - bounds.topleft) * zoom

    eyes = [Vector2(eye.x, eye.y) for eye in drawing.eyes] or _place_for_eyes(shape, bounds, EYE_RADIUS / zoom)
    return Body(
        image=_outlined(pixels, shape, bounds, corner, size),
        eyes=[_within_reach(in_box(eye)) for eye in eyes],
        hips=[in_box(hip) for hip in _hips(shape, bounds)] if has_legs else [],
        eyes_on_paper=eyes,
        zoom=zoom,
    )


def _shape_of(pixels: Surface) -> Mask:
    """With what the lines enclose, or nearly enclose."""
    lines = pygame.mask.from_surface(pixels)
    enclosed = masks.shrunk(masks.without_holes(masks.grown(lines, _WIDEST_GAP)), _WIDEST_GAP + 2)
    enclosed.draw(lines, (0, 0))
    return enclosed


def _outlined(pixels: Surface, shape: Mask, bounds: Rect, corner: Vector2, size: Vector2) -> Surface:
    filled = masks.painted(_part(shape, bounds), WHITE)
    filled.blit(pixels, (0, 0), bounds)
    figure = pygame.transform.smoothscale(filled, [max(1, round(side * _PIXELS_PER_UNIT)) for side in size])
    shadow = figure.copy()
    ink = Surface(figure.size, pygame.SRCALPHA)
    ink.fill("#000000")
    shadow.blit(ink, special_flags=pygame.BLEND_RGB_MIN)
    ink.fill(INK)
    shadow.blit(ink, special_flags=pygame.BLEND_RGB_MAX)
    image = Surface(Vector2(BOX) * _PIXELS_PER_UNIT, pygame.SRCALPHA)
    image.fill(f"{INK}00")
    for copy in range(_OUTLINE_COPIES):
        offset = Vector2(_OUTLINE, 0).rotate(copy * 360 / _OUTLINE_COPIES)
        image.blit(shadow, round((corner + offset) * _PIXELS_PER_UNIT), special_flags=pygame.BLEND_RGBA_MAX)
    image.blit(figure, round(corner * _PIXELS_PER_UNIT))
    return image


def _part(mask: Mask, area: Rect) -> Mask:
    part = Mask(area.size)
    part.draw(mask, (-area.x, -area.y))
    return part


def _place_for_eyes(shape: Mask, bounds: Rect, radius: float) -> list[Vector2]:
    """On the fattest part of the upper half, which is the head, and not an ear or a raised arm."""
    upper = bounds.move_to(h=max(1, round(bounds.h * _FACE_SHARE)))
    part = _part(shape, upper)
    head = masks.shrunk(part, round(radius / 2)).connected_component()
    middle = Vector2((head if head.count() else part).centroid()) + upper.topleft
    middle.x = clamp(middle.x, 2 * radius, SIDE - 2 * radius)
    return [middle + (side * radius * 1.1, 0) for side in (-1, 1)]


def _within_reach(eye: Vector2) -> Vector2:
    """An eye may be off the body, but not off the picture."""
    margin = 2 * EYE_RADIUS
    return Vector2(clamp(eye.x, margin, BOX - margin), clamp(eye.y, _HEAD, GROUND - EYE_RADIUS))


def _hips(shape: Mask, bounds: Rect) -> list[Vector2]:
    hips = []
    for share in (0.35, 0.65):
        x = bounds.x + int(bounds.w * share)
        lowest = max((y for y in range(bounds.top, bounds.bottom) if shape.get_at((x, y))), default=bounds.bottom)
        hips.append(Vector2(x, lowest))
    return hips
