"""Draws a rounded shape of any size from a small picture of its corners, which keeps a large one cheap."""

from collections.abc import Callable, Hashable
from math import ceil

import pygame
from pygame import FRect, Rect, Surface

from game.ui.kit.paint.canvas import Canvas

MARGIN = 16
"""Room around a shape for its shadow or glow."""
_PAST_THE_CORNER = 12
"""So far from a corner's curve, nothing changes any more along an edge."""
_OPAQUE = 255
_LENGTH_STEP = 128
"""Pixels. Shapes of about one size share their edges: one for every length would crowd all else out of the cache."""


def draw_stretched(
    canvas: Canvas, key: Hashable, rect: FRect, radius: float, markup: Callable[[FRect, float], str], alpha: float = 1
) -> None:
    """`markup` draws the shape into a rectangle, with a radius."""
    radius = min(radius, rect.w / 2, rect.h / 2)
    longest = 2 * (radius + _PAST_THE_CORNER)
    body = FRect(0, 0, min(rect.w, longest), min(rect.h, longest))
    key = (key, body.size, radius, canvas.scale)
    small = canvas.kept(
        key, lambda: canvas.drawing(markup(body, radius), body.inflate(2 * MARGIN, 2 * MARGIN)), can_wait=False
    )
    width = max(small.width, canvas.pixels(rect.w + 2 * MARGIN))
    height = max(small.height, canvas.pixels(rect.h + 2 * MARGIN))
    left = round(rect.centerx * canvas.scale - width / 2)
    top = round(rect.centery * canvas.scale - height / 2)

    for row, (source_y, y) in enumerate(zip(_cuts(small.height), _places(small.height, height), strict=True)):
        for column, (source_x, x) in enumerate(zip(_cuts(small.width), _places(small.width, width), strict=True)):
            source = Rect(source_x.start, source_y.start, len(source_x), len(source_y))
            place = Rect(left + x.start, top + y.start, len(x), len(y))
            if place.w and place.h:
                _draw_piece(canvas, (key, row, column), small, source, place, alpha)


def _cuts(length: int) -> list[range]:
    """A side of the small picture: its first half, the middle line that is repeated, and its second half."""
    half = length // 2
    return [range(half), range(half, half + 1), range(half, length)]


def _places(length: int, stretched: int) -> list[range]:
    """Where those three go."""
    half = length // 2
    second_half = half + stretched - length
    return [range(half), range(half, second_half), range(second_half, stretched)]


def _draw_piece(canvas: Canvas, key: Hashable, small: Surface, source: Rect, place: Rect, alpha: float) -> None:
    if source.size == (1, 1):
        colour = small.get_at(source.topleft)
        if colour.a == 0:
            return
        if colour.a == _OPAQUE and alpha == 1:
            canvas.fill(tuple(colour), place)
            return
    image = small
    part = source
    if source.size != place.size:
        size = (_kept_length(source.w, place.w), _kept_length(source.h, place.h))
        image = canvas.kept((key, size), lambda: pygame.transform.scale(small.subsurface(source), size), can_wait=False)
        part = Rect((0, 0), place.size)
    image.set_alpha(round(_OPAQUE * alpha))
    canvas.blit(image, place.topleft, part)


def _kept_length(source: int, needed: int) -> int:
    return needed if needed == source else ceil(needed / _LENGTH_STEP) * _LENGTH_STEP
