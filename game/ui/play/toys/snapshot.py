"""A level's picture as a print on a pin, since the board hides much of the one behind it."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.kit.paint import photos
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, PAPER, WHITE

SNAPSHOT = "snapshot"
"""The toy that holds it."""

_KEPT_PIXELS = (560, 560)
# Each in shares of the toy's width.
_BELOW_THE_PIN = 0.07
_BORDER = 0.045
_OUTLINE = 0.02


def with_print(canvas: Canvas, pin: Surface, name: str) -> Surface:
    """The toy's image, with the picture hanging from it."""
    with canvas.beside_frames():
        picture = _small_copy(canvas.artwork, name)
    if picture is None:
        return pin
    sheet = canvas.sheet(pin.size, scale=1)
    side = pin.width
    room = side * (1 - _BELOW_THE_PIN - _OUTLINE - 2 * _BORDER)
    size = Vector2(picture.size) * room / max(picture.size)
    card = FRect((0, 0), size + Vector2(2 * _BORDER * side)).move_to(midtop=(side / 2, side * _BELOW_THE_PIN))
    outline = side * _OUTLINE
    pygame.draw.rect(sheet.surface, INK, card.inflate(outline, outline), border_radius=round(outline))
    sheet.surface.fill(WHITE, card.inflate(-outline, -outline))
    sheet.put(pygame.transform.smoothscale(picture, size), card.center)
    sheet.blit(pin, (0, 0))
    return sheet.surface


@lru_cache(maxsize=2)
def _small_copy(artwork: Artwork, name: str) -> Surface | None:
    """Kept, so that a touch on the toy does not wait for the photo to be decoded."""
    image = artwork.fitted(name, _KEPT_PIXELS)
    return image and photos.on_paper(image, PAPER)
