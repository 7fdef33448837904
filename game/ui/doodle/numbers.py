"""The pads' numbers. They are drawn last of all, so that nothing hides them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import FRect, Surface, Vector2
from pygame.math import clamp

from game.rules.moves import Cell
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.shown import ShownRamp, Slat
from game.ui.kit.motion.figure import Figure
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN_LIGHT, WHITE, YELLOW
from game.ui.kit.viewport import box

_SIZE_STEP = 3
"""Neighbouring rows share a size, so that fewer numbers have to be rendered."""
_LARGEST = 72
_ASIDE = 0.23
"""In columns: where a number stands on a roomy pad when a piece would be in its way."""


class Number(NamedTuple):
    number: int
    cell: Cell
    at: Vector2
    size: int
    badge: str = ""
    """The colour of its disc, if a piece stands where it would be."""

    @property
    def rect(self) -> FRect:
        if self.badge:
            return box(self.at, self.size)
        return box(self.at, (self.size * (0.2 + 0.56 * len(str(self.number))), self.size * 0.94))


def numbers_of(perspective: Perspective, ramp: ShownRamp, with_a_cost: Collection[Cell] = ()) -> list[Number]:
    """All but those under a strip that has been lifted out, and is passing over them."""
    bodies = [body_rect(doodler.figure) for doodler in ramp.doodlers]
    passing = [perspective.strip_rect(slat.row, slat.offset).move(slat.pulled) for slat in ramp.slats if slat.pulled]
    numbers = []
    for slat in ramp.slats:
        on_slat = [_number(perspective, slat, index, bodies, with_a_cost) for index, _ in slat.pads()]
        if passing and not slat.pulled:
            on_slat = [number for number in on_slat if number.rect.collidelist(passing) < 0]
        numbers += on_slat
    return numbers


def body_rect(figure: Figure) -> FRect:
    """Without the arms, ears and leaves."""
    size = (figure.size * 0.66, figure.size * 0.74)
    return FRect((0, 0), size).move_to(midbottom=figure.foot - (0, figure.lift))


def _number(
    perspective: Perspective, slat: Slat, index: int, bodies: Sequence[FRect], with_a_cost: Collection[Cell]
) -> Number:
    """A number steps aside for a tile, and for a Doodler that stands or flies where it would be."""
    number = slat.cells[index]
    cell = slat.cell(index)
    row = cell[0]
    width, height = perspective.cell_size(row)
    at = perspective.centre(slat.row, slat.column(index)) + slat.pulled
    middle = box(at, (width * 0.2, height * (0.5 if perspective.roomy else 0.16)))
    covered = index in slat.tiles or (middle.collidelist(bodies) >= 0 and not slat.pulled)
    if not covered and cell not in with_a_cost:
        return Number(number, cell, at, _size(perspective, row))
    if perspective.roomy:
        return Number(number, cell, at + (width * _ASIDE, 0), _size(perspective, row))
    if not covered:
        return Number(number, cell, at + (0, cost_size(perspective, row) / 2), _size_below_a_cost(perspective, row))
    badge = round(clamp(min(height, width) * 0.46, 24, 52))
    corner = at + (width * 0.5 - badge * 0.5, height * 0.5 - badge * 0.52)
    return Number(number, cell, corner, badge, YELLOW if cell in with_a_cost else GREEN_LIGHT)


def cost_size(perspective: Perspective, row: int) -> float:
    """Of the small dice on a lit pad."""
    return clamp(min(perspective.cell_size(row)) * 0.45, 20, 52)


def cost_rect(perspective: Perspective, pad: FRect, row: int, covered: bool) -> FRect:
    """The room for a lit pad's dice, beside its number: above it, or at the feet of what is on the pad."""
    if perspective.roomy:
        size = min(pad.h * 0.8, 48)
        return FRect(pad.left + pad.w * 0.06, pad.centery - size / 2, pad.w * 0.48, size)
    size = cost_size(perspective, row)
    if covered:
        return FRect(pad.left + 2, pad.bottom - size - 2, pad.w - size - 2, size)
    return box((pad.centerx, pad.centery - _size_below_a_cost(perspective, row) / 2 - 1), (pad.w - 4, size))


def _size_below_a_cost(perspective: Perspective, row: int) -> int:
    room = perspective.cell_size(row)[1] - cost_size(perspective, row) - 3
    return min(_size(perspective, row), int(room / _SIZE_STEP) * _SIZE_STEP)


def _size(perspective: Perspective, row: int) -> int:
    width, height = perspective.cell_size(row)
    size = min(height * (0.66 if perspective.roomy else 0.56), width * 0.5, _LARGEST)
    return round(size / _SIZE_STEP) * _SIZE_STEP


def _letters(canvas: Canvas, number: int, size: int) -> Surface:
    """Light with a dark rim, which can be read on a pad, a track and a Doodler alike."""

    def make() -> Surface:
        image = canvas.letters(str(number), size, colour=WHITE, outlined=True)
        return image.subsurface(image.get_bounding_rect()).copy()  # There are many, and each is drawn in every frame.

    return canvas.kept(("pad's number", number, size, canvas.scale), make)


def draw_numbers(canvas: Canvas, numbers: Collection[Number]) -> None:
    for number in numbers:
        if number.badge:
            plates.badge(canvas, str(number.number), number.at, number.size, number.badge)
        else:
            canvas.put(_letters(canvas, number.number, number.size), number.at)


def warm_up(canvas: Canvas, perspective: Perspective, ramp: ShownRamp) -> None:
    """Any strip may come to lie in any row."""
    for size in {_size(perspective, row) for row in range(1, perspective.rows + 1)}:
        for number in {number for slat in ramp.slats for _, number in slat.pads()}:
            _letters(canvas, number, size)
