"""What crayons, the eraser and the paint pot do to a drawing."""

import io
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil

import pygame
from pygame import Surface, Vector2

from game.storage.drawings import SIDE, Drawing, Eye
from game.ui.kit.palette import WHITE
from game.ui.play.drawn import masks

CRAYON_WIDTH = 24
ERASER_WIDTH = 54
_BLOT_WIDTH = 130
_DAB_STEP = 3
_WIDEST_GAP = 8
"""Paint does not run out through a gap of twice this, since a child's circle is seldom closed."""
_SAME_COLOUR = (36, 36, 36, 255)


def blank() -> Surface:
    return Surface((SIDE, SIDE), pygame.SRCALPHA)


def drawing_of(pixels: Surface, eyes: tuple[Eye, ...] = ()) -> Drawing:
    return Drawing.of(pygame.image.tobytes(pixels, "RGBA"), eyes)


def pixels_of(drawing: Drawing) -> Surface:
    """Blank if they cannot be unpacked."""
    try:
        return pygame.image.load(io.BytesIO(drawing.as_png), "png").convert_alpha()
    except pygame.error:
        return blank()


def is_blank(pixels: Surface) -> bool:
    return not pixels.get_bounding_rect(128)


def on_white(pixels: Surface) -> Surface:
    sheet = Surface(pixels.size, 0, 32)
    sheet.fill(WHITE)
    sheet.blit(pixels)
    return sheet


def draw_line(pixels: Surface, points: Sequence[Vector2], colour: str) -> None:
    _dab_along(pixels, points, _dab(colour, CRAYON_WIDTH), 0)


def erase_line(pixels: Surface, points: Sequence[Vector2]) -> None:
    _dab_along(pixels, points, _dab("#000000", ERASER_WIDTH), pygame.BLEND_RGBA_SUB)


def pour(pixels: Surface, point: Vector2, colour: str) -> None:
    """Fills the patch that the point is in. On open paper it makes a round blot, and does not flood the sheet."""
    spot = (min(SIDE - 1, round(point.x)), min(SIDE - 1, round(point.y)))
    sheet = on_white(pixels)
    alike = pygame.mask.from_threshold(sheet, sheet.get_at(spot), _SAME_COLOUR)
    is_on_paper = pixels.get_at(spot).a == 0
    gap = _WIDEST_GAP if is_on_paper else 0
    roomy = masks.shrunk(alike, gap)
    patch = roomy.connected_component(spot)
    corners = [(x, y) for x in (0, SIDE - 1) for y in (0, SIDE - 1)]
    if not patch.count():  # The point is too close to a line to leave room for gaps.
        patch = alike.connected_component(spot)
        gap = 0
    if is_on_paper and any(patch.get_at(corner) for corner in corners):
        _dab_along(pixels, [point], _dab(colour, _BLOT_WIDTH), 0)
        return
    patch = masks.grown(patch, 2 * gap).overlap_mask(alike, (0, 0)).connected_component(spot)
    pixels.blit(masks.painted(masks.grown(patch, 1), colour))


@lru_cache(maxsize=4)
def _dab(colour: str, width: int) -> Surface:
    large = Surface((2 * width, 2 * width), pygame.SRCALPHA)
    large.fill(f"{colour}00")
    pygame.draw.circle(large, colour, (width, width), width)
    return pygame.transform.smoothscale(large, (width, width))


def _dab_along(pixels: Surface, points: Sequence[Vector2], dab: Surface, blend: int) -> None:
    places = [points[0]]
    for start, end in pairwise(points):
        steps = ceil(start.distance_to(end) / _DAB_STEP)
        places += [start.lerp(end, step / steps) for step in range(1, steps + 1)]
    corner = Vector2(dab.size) / 2
    pixels.fblits([(dab, place - corner) for place in places], blend)
