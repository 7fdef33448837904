"""Finds the sheet of paper in a photo, and evens out its light, so that all of it is white."""

from collections import Counter
from collections.abc import Iterable
from operator import getitem
from typing import NamedTuple

import pygame
from pygame import Color, Mask, Surface, Vector2

from game.ui.play.drawn import masks

_CELL = 8
"""The paper is looked for in squares of so many pixels, few enough for Python."""
_LINE_STEPS = (1, 2, 4)
"""Lines up to twice their sum are wiped out to see the paper under them."""
_MOST_TINT = 0.1
"""How far the shares of red, green and blue may differ from the paper's, in all."""
_MOST_TINT_IN_SHADOW = 0.13
"""From grey: where a lamp is shaded off, bluish daylight remains."""
_GREY = Color("grey")
_LARGEST_STEP = 0.06
"""Across two cells of one even surface, as a share of the paper's lightness."""
_LIT = 0.9
_LEAST_CELLS = 20
_DEEPEST_SHADOW = 0.42
_DARKEST_PAPER = 70
_LEAST_PATCH = 0.08
"""Of the largest patch of paper. A smaller one is a glint on the table."""
_SHEET_MARGIN = 10

Cell = tuple[int, int]


class Paper(NamedTuple):
    evened: Surface
    sheet: Mask


def find_paper(photo: Surface) -> Paper | None:
    lightened = spread(photo, pygame.BLEND_RGB_MAX, _LINE_STEPS)
    bare = spread(lightened, pygame.BLEND_RGB_MIN, _LINE_STEPS)  # This puts a shadow's edge back in its place.
    columns, rows = (max(1, side // _CELL) for side in photo.size)
    coarse = pygame.transform.smoothscale(bare, (columns, rows))
    cells = {(x, y): coarse.get_at((x, y)) for x in range(columns) for y in range(rows)}
    white = _paper_colour(cells, coarse.size)
    if max(white.r, white.g, white.b) < _DARKEST_PAPER:
        return None
    is_paper = Mask(coarse.size)
    for cell, colour in cells.items():
        if _may_be_paper(colour, white):
            is_paper.set_at(cell)
    sure = masks.shrunk(is_paper, 1)
    sure.erase(_pale_patches(cells, is_paper, white), (0, 0))
    if not sure.count():
        return None
    known = {cell: colour for cell, colour in cells.items() if sure.get_at(cell)}
    bare.blit(pygame.transform.smoothscale(_hidden_paper(known, coarse.size), photo.size))
    return Paper(_divided(photo, bare), _sheet(is_paper, photo.size))


def spread(image: Surface, blend: int, steps: Iterable[int]) -> Surface:
    """Each pixel becomes the lightest, or the darkest, of those within the sum of the steps."""
    image = image.copy()
    for step in steps:
        for x, y in ((step, 0), (0, step)):
            source = image.copy()
            image.blit(source, (x, y), special_flags=blend)
            image.blit(source, (-x, -y), special_flags=blend)
    return image


def _brightness(colour: Color) -> int:
    return colour.r + colour.g + colour.b + 1


def _tint_difference(colour: Color, other: Color) -> float:
    brightness = _brightness(colour)
    other_brightness = _brightness(other)
    return sum(abs(colour[channel] / brightness - other[channel] / other_brightness) for channel in range(3))


def _may_be_paper(colour: Color, white: Color) -> bool:
    is_untinted = _tint_difference(colour, white) < _MOST_TINT or _tint_difference(colour, _GREY) < _MOST_TINT_IN_SHADOW
    return is_untinted and _brightness(colour) > _DEEPEST_SHADOW * _brightness(white)


def _pale_patches(cells: dict[Cell, Color], is_paper: Mask, white: Color) -> Mask:
    """Grey or pale colouring looks like a shadow. But it has paper all around it, and a shadow comes from the edge."""
    most = _LARGEST_STEP * _brightness(white)
    even = is_paper.copy()
    lit = Mask(is_paper.get_size())
    for (x, y), colour in cells.items():
        neighbours = [cells.get(cell, colour) for cell in ((x + 2, y), (x, y + 2))]
        if any(sum(abs(colour[channel] - other[channel]) for channel in range(3)) > most for other in neighbours):
            even.set_at((x, y), 0)
        if all(colour[channel] > _LIT * white[channel] for channel in range(3)):
            lit.set_at((x, y))
    open_paper = Mask(is_paper.get_size())
    for surface in even.connected_components(_LEAST_CELLS):
        if 2 * surface.overlap_area(lit, (0, 0)) > surface.count() or surface.count() > even.count() / 2:
            open_paper.draw(surface, (0, 0))
    enclosed = masks.without_holes(open_paper)
    enclosed.erase(open_paper, (0, 0))
    return masks.grown(masks.shrunk(enclosed, 2), 3)  # The edge of a sheet on a white table is too thin to count.


def _paper_colour(cells: dict[Cell, Color], size: tuple[int, int]) -> Color:
    """Paper is the lightest thing of any size, in its darkest channel: a yellow crayon is light only in two."""
    by_lightness = sorted(cells.values(), key=lambda colour: min(colour.r, colour.g, colour.b), reverse=True)
    lightest = by_lightness[: size[0] * size[1] // 5 + 1]
    ((commonest, _),) = Counter((each.r // 8, each.g // 8, each.b // 8) for each in lightest).most_common(1)
    return Color([8 * channel + 4 for channel in commonest])


def _hidden_paper(known: dict[Cell, Color], size: tuple[int, int]) -> Surface:
    """Clear where the paper shows. Under the drawing it has the colour of the nearest paper that does."""
    guess = Surface(size, pygame.SRCALPHA)
    colours = dict(known)
    queue = list(known)
    for x, y in queue:
        colour = colours[x, y]
        guess.set_at((x, y), (colour.r, colour.g, colour.b, 0 if (x, y) in known else 255))
        for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if cell not in colours and 0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]:
                colours[cell] = colour
                queue.append(cell)
    return guess


def _divided(photo: Surface, light: Surface) -> Surface:
    """Row by row, so that the window's thread gets its turns."""
    quotients = [bytes(min(255, 255 * value // max(1, divisor)) for value in range(256)) for divisor in range(256)]
    values = pygame.image.tobytes(photo, "RGB")
    divisors = pygame.image.tobytes(light, "RGB")
    step = 3 * photo.width
    rows = [
        bytes(map(getitem, map(quotients.__getitem__, divisors[at : at + step]), values[at : at + step]))
        for at in range(0, len(values), step)
    ]
    evened = Surface(photo.size, 0, 32)
    evened.blit(pygame.image.frombytes(b"".join(rows), photo.size, "RGB"))
    return evened


def _sheet(is_paper: Mask, size: tuple[int, int]) -> Mask:
    """A sheet has no dents, so a drawing that reaches its edge is still on it, and the table is not."""
    patches = is_paper.connected_components(int(is_paper.connected_component().count() * _LEAST_PATCH))
    columns, rows = is_paper.get_size()
    hull = _convex_hull(point for patch in patches for point in patch.outline())
    scale = Vector2(size[0] / max(1, columns - 1), size[1] / max(1, rows - 1)).elementwise()
    shape = Surface(size, pygame.SRCALPHA)
    if len(hull) > 2:
        pygame.draw.polygon(shape, "white", [point * scale for point in hull])
    return masks.shrunk(pygame.mask.from_surface(shape), _SHEET_MARGIN)


def _convex_hull(points: Iterable[tuple[int, int]]) -> list[Vector2]:
    ordered = [Vector2(point) for point in sorted(set(points))]
    hull: list[Vector2] = []
    for side in (ordered, ordered[::-1]):
        chain: list[Vector2] = []
        for point in side:
            while len(chain) > 1 and (chain[-1] - chain[-2]).cross(point - chain[-2]) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return hull
