"""Takes the paper away from a photo of a drawing. Nothing of the photo but the figure's pixels comes out."""

from pathlib import Path

import pygame
from pygame import Mask, Rect, Surface, Vector2

from game.storage.drawings import SIDE, Drawing
from game.ui.kit.palette import WHITE
from game.ui.kit.text.words import shown
from game.ui.play.drawn import crayons, masks
from game.ui.play.drawn.paper import Paper, find_paper, spread
from game.ui.play.drawn.photo_file import PhotoRefused, small_copy

# Lengths and areas are in the small copy's pixels.
_PHOTO_SIDE = 640
_CONTRASTS = (36, 52, 68, 84, 104, 128)
"""How much darker than the paper a mark may have to be. The first one that leaves out the ruling is taken."""
_RIM = 14
_STRAY_PIXELS = 8
_CLEAR_RIM = 0.02
_SPECK = 14
_SMALLEST_FIGURE = 150
_WIDEST_GAP = 7
_NEARBY = 16
"""A mark that is further from the figure than twice this is something else, such as the child's name."""
_BORDER = 1
_FILLED_SHARE = 0.86
"""Of the sheet that it is put on, which leaves room to draw a hat."""

_NO_DRAWING = shown("No drawing was found. Photograph it from above, on light paper that fills the picture.")


def drawing_in(path: Path) -> Drawing:
    """Slow, and meant for a thread. Raises PhotoRefused."""
    paper = find_paper(small_copy(path, _PHOTO_SIDE))
    if paper is None:
        raise PhotoRefused(_NO_DRAWING)
    marks, is_ruled = _marks(paper)
    figure = _largest_group(marks)
    if figure.count() < _SMALLEST_FIGURE:
        raise PhotoRefused(_NO_DRAWING)
    shape = masks.shrunk(masks.without_holes(masks.grown(figure, _WIDEST_GAP)), _WIDEST_GAP - _BORDER)
    cut = masks.painted(shape, WHITE)
    # On plain paper even the palest colouring is kept. On ruled paper that would keep the ruling too.
    coloured = masks.grown(figure, 1) if is_ruled else shape
    # Lines are thickened, since thin ones would vanish at a Doodler's size.
    bolder = spread(paper.evened, pygame.BLEND_RGB_MIN, [_BORDER])
    coloured.to_surface(cut, setsurface=bolder.convert_alpha(), unsetcolor=None)
    return crayons.drawing_of(_centred(cut))


def _marks(paper: Paper) -> tuple[Mask, bool]:
    """What was drawn, and whether the paper is ruled. A ruling is thin, and runs out to the sheet's rim."""
    rim = _rim(paper.sheet)
    thick = _thick_marks(paper, rim)
    rim.erase(masks.grown(thick, 3), (0, 0))
    for contrast in _CONTRASTS:
        marks = _without_specks(_darker_by(paper, contrast))
        if marks.overlap_area(rim, (0, 0)) <= _STRAY_PIXELS:
            marks.draw(thick, (0, 0))
            return marks, contrast > _CONTRASTS[0]
    if thick.count() >= _SMALLEST_FIGURE:
        return thick, True
    return _darker_by(paper, _CONTRASTS[2]), True


def _thick_marks(paper: Paper, rim: Mask) -> Mask:
    """Pale marks count too, unless they lie all along the rim, as the grain of a pale table does."""
    for contrast in _CONTRASTS:
        thick = masks.thick_parts(_darker_by(paper, contrast))
        if thick.overlap_area(rim, (0, 0)) < _CLEAR_RIM * rim.count():
            break
    return _without_specks(thick)


def _rim(sheet: Mask) -> Mask:
    width, height = sheet.get_size()
    inside = Mask((width, height))
    inside.draw(Mask((max(0, width - 2 * _RIM), max(0, height - 2 * _RIM)), fill=True), (_RIM, _RIM))
    rim = sheet.copy()
    rim.erase(masks.shrunk(sheet, _RIM).overlap_mask(inside, (0, 0)), (0, 0))
    return rim


def _darker_by(paper: Paper, contrast: int) -> Mask:
    marks = paper.sheet.copy()
    marks.erase(pygame.mask.from_threshold(paper.evened, WHITE, (contrast, contrast, contrast, 255)), (0, 0))
    return marks


def _without_specks(marks: Mask) -> Mask:
    kept = marks.copy()
    for rect in marks.get_bounding_rects():
        if rect.w + rect.h < _SPECK:
            kept.erase(Mask(rect.size, fill=True), rect.topleft)
    return kept


def _largest_group(marks: Mask) -> Mask:
    group = masks.without_holes(masks.grown(marks, _NEARBY)).connected_component()
    return marks.overlap_mask(group, (0, 0))


def _centred(cut: Surface) -> Surface:
    bounds = cut.get_bounding_rect()
    size = Vector2(bounds.size) * SIDE * _FILLED_SHARE / max(bounds.size)
    place = Rect(0, 0, max(1, size.x), max(1, size.y)).move_to(center=(SIDE // 2, SIDE // 2))
    pixels = crayons.blank()
    pixels.blit(pygame.transform.smoothscale(cut.subsurface(bounds), place.size), place)
    return pixels
