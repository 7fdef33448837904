"""Fills the window with someone's photo or drawing, whatever its shape."""

import pygame
from pygame import Surface, Vector2

from game.ui.kit.paint import photos
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER

_LEAST_SEEN = 0.6
"""A picture is cropped to fill the window, but at least this share of it stays."""
_CUT_FROM_THE_TOP = 0.3
"""Of what is cropped. Faces are mostly in the upper half."""


def paint_photo(canvas: Canvas, name: str) -> bool:
    """False if it turns out that it cannot be decoded."""
    window = Vector2(canvas.size)

    def zoom_for(size: Vector2) -> float:
        zooms = (window.x / size.x, window.y / size.y)
        return min(max(zooms), min(zooms) / _LEAST_SEEN)

    with canvas.beside_frames():
        image = canvas.artwork.zoomed(name, zoom_for)
        if image is None:
            return False
        image = photos.on_paper(image, PAPER)
    spare = window - image.size
    left, top = round(spare.x / 2), round(spare.y * (_CUT_FROM_THE_TOP if spare.y < 0 else 0))
    _paint_mirrored_around(canvas, image, left, top)
    return True


def _paint_mirrored_around(canvas: Canvas, image: Surface, left: int, top: int) -> None:
    width, height = canvas.size
    for column in range(-left // image.width, (width - left - 1) // image.width + 1):
        for row in range((height - top - 1) // image.height + 1):
            copy = pygame.transform.flip(image, column % 2 == 1, row % 2 == 1) if column or row else image
            canvas.blit(copy, (left + column * image.width, top + row * image.height))
