"""Decodes a photo, and fits it to a shape. It is slow, but leaves the interpreter to other threads."""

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
_CUT_ABOVE = 0.25
"""Of what is cropped. Faces are mostly in the upper half."""
_LEAST_ROUGH_SIDE = 1600
_ROUGH_ZOOM = 1.5
_BAND_ROWS = 64
_TRUE_COLOUR_BITS = 24


def load(path: Path, room: tuple[int, int], fills: bool = False) -> Surface:
    """Upright, and as large as fits into the room; or cropped, if it `fills` it. Raises PictureError and OSError."""
    header = read_header(path)
    check_whole(path, header)
    mirrored, turn = _UPRIGHT.get(orientation(header.exif), (False, 0))
    try:
        image = pygame.image.load(path)
    except (pygame.error, MemoryError) as error:
        raise PictureError(DAMAGED) from error
    # SDL_image turns a print's inks into colours only from 2.8.13 on.
    has_inks = header.is_cmyk and image.get_bitsize() > _TRUE_COLOUR_BITS
    width, height = image.size[::-1] if turn % 180 else image.size
    zoom = (max if fills else min)(room[0] / width, room[1] / height)
    # Smoothing the whole photo would take two more copies of it in memory.
    rough = max(zoom * _ROUGH_ZOOM, _LEAST_ROUGH_SIDE / max(width, height))
    if rough < 1:
        image = pygame.transform.scale(image, _whole(Vector2(image.size) * rough))
    if mirrored:
        image = pygame.transform.flip(image, True, False)
    if turn:
        image = pygame.transform.rotate(image, turn)
    if fills:
        image = _cropped(image, room)
    if image.get_bitsize() < _TRUE_COLOUR_BITS or image.get_colorkey():
        image = with_alpha(image)
    image = pygame.transform.smoothscale(image, room if fills else _whole(Vector2(width, height) * zoom))
    if has_inks:
        # The decoder gives the three inks as blue, green and red, and the black one as alpha.
        return on_paper(pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "RGBA"), "black")
    return image


def _cropped(image: Surface, shape: tuple[int, int]) -> Surface:
    width, height = _whole(Vector2(shape) * min(image.width / shape[0], image.height / shape[1]))
    return image.subsurface((image.width - width) // 2, int((image.height - height) * _CUT_ABOVE), width, height)


def on_paper(image: Surface, colour: str) -> Surface:
    sheet = Surface(image.size, 0, 32)
    sheet.fill(colour)
    _blit_in_bands(image, sheet)
    return sheet


def with_alpha(image: Surface) -> Surface:
    sheet = Surface(image.size, pygame.SRCALPHA)
    _blit_in_bands(image, sheet)
    return sheet


def _blit_in_bands(image: Surface, sheet: Surface) -> None:
    """A blit holds the interpreter, and so the frames."""
    for top in range(0, image.height, _BAND_ROWS):
        sheet.blit(image, (0, top), (0, top, image.width, _BAND_ROWS))


def _whole(size: Vector2) -> tuple[int, int]:
    return max(1, round(size.x)), max(1, round(size.y))
