"""Decodes a photo, and fits it to a shape. It is slow, but leaves the interpreter to other threads."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Surface, Vector2

from game.pictures.header import DAMAGED, PictureError, check_whole, orientation, read_header

_UPRIGHT = {
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 90),
    6: (False, -90),
    7: (True, -90),
    8: (False, 90),
}
"""By EXIF orientation: whether to mirror the picture, and how far to turn it then."""
_LEAST_ROUGH_SIDE = 2000
_ROUGH_ZOOM = 1.5
_TRUE_COLOUR_BITS = 24


def load(path: Path, zoom_for: Callable[[Vector2], float]) -> Surface:
    """Upright and with alpha. `zoom_for` gets its upright size. Raises PictureError and OSError."""
    header = read_header(path)
    check_whole(path, header)
    mirrored, turn = _UPRIGHT.get(orientation(header.exif), (False, 0))
    try:
        image = pygame.image.load(path)
    except (pygame.error, MemoryError) as error:
        raise PictureError(DAMAGED) from error
    size = Vector2(image.size)
    zoom = zoom_for(size.yx if turn % 180 else size)
    # Smoothing the whole photo would take two more copies of it in memory.
    rough = max(zoom * _ROUGH_ZOOM, _LEAST_ROUGH_SIDE / max(size))
    if rough < 1:
        image = pygame.transform.scale(image, _whole(size * rough))
    if image.get_bitsize() < _TRUE_COLOUR_BITS or image.get_colorkey():
        image = _with_alpha(image)
    image = pygame.transform.smoothscale(image, _whole(size * zoom))
    if header.is_cmyk:
        # The decoder gives the three inks as blue, green and red, and the black one as alpha.
        image = on_paper(pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "RGBA"), "black")
    return _with_alpha(pygame.transform.rotate(pygame.transform.flip(image, mirrored, False), turn))


def on_paper(image: Surface, colour: str) -> Surface:
    sheet = Surface(image.size, 0, 32)
    sheet.fill(colour)
    sheet.blit(image)
    return sheet


def _with_alpha(image: Surface) -> Surface:
    sheet = Surface(image.size, pygame.SRCALPHA)
    sheet.blit(image)
    return sheet


def _whole(size: Vector2) -> tuple[int, int]:
    return max(1, round(size.x)), max(1, round(size.y))
