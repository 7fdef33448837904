"""Sums, written out with dice: the one that pays for a jump, and one that a player has got wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from pygame import FRect, Vector2

from game.rules.doodle.dice import VALUE, Dice
from game.ui.doodle.marks import dot
from game.ui.doodle.pictograms import DieFace, Pad, Sign
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, PAPER, RED, WHITE
from game.ui.kit.viewport import box
from game.ui.play.dice.faces import face_row

_DIE_SIZES = (48, 38, 30)
"""The largest that finds room near the pad is taken."""
_SIGN_WIDTH = 0.46
"""In dice."""
_PADDING = 5
_NEARBY = sorted(map(Vector2, product(range(-120, 121, 40), range(-112, 113, 7))), key=Vector2.length)


@dataclass(frozen=True)
class Sum:
    """As in `4 + 5 = 9`, on a plate."""

    dice: Dice
    size: int
    at: tuple[float, float] = (0, 0)

    @property
    def rect(self) -> FRect:
        terms = len(self.dice) + 1
        width = self.size * (terms + (terms - 1) * _SIGN_WIDTH)
        return box(self.at, (width + 3 * _PADDING, self.size + 2 * _PADDING))

    def spot(self, index: float) -> Vector2:
        """Of a die, or after the last one of the total. The signs are halfway between."""
        return Vector2(self.at[0] + (index - len(self.dice) / 2) * self.size * (1 + _SIGN_WIDTH), self.at[1] - 2)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        size = self.rect.inflate(2 * plates.MARGIN, 2 * plates.MARGIN).size
        canvas.put(canvas.stamp(("sum", self.dice), size, self._paint), self.at, alpha=alpha)

    def _paint(self, sheet: Canvas) -> None:
        centred = Sum(self.dice, self.size, sheet.rect.center)
        plates.plate(sheet, centred.rect, WHITE, 14)
        for index, face in enumerate(self.dice):
            DieFace(face).draw(sheet, centred.spot(index), self.size)
            Sign("+" if index < len(self.dice) - 1 else "=").draw(sheet, centred.spot(index + 0.5), self.size * 1.2)
        Pad(total(self.dice)).draw(sheet, centred.spot(len(self.dice)), self.size * 1.08)


def total(dice: Dice) -> int:
    return sum(VALUE[face] for face in dice)


def place_sum(dice: Dice, near: Vector2, keep_clear: Sequence[FRect], within: FRect, otherwise: FRect) -> Sum:
    """As large and as near as it can be without covering anything; or else in the middle of `otherwise`."""
    for size in _DIE_SIZES:
        shape = Sum(dice, size).rect
        for step in _NEARBY:
            rect = shape.move(near + step)
            if rect.collidelist(keep_clear) < 0 and within.contains(rect):
                return Sum(dice, size, rect.center)
    fitting = min(_DIE_SIZES[0], int(_DIE_SIZES[0] * otherwise.w / Sum(dice, _DIE_SIZES[0]).rect.w) - 1)
    return Sum(dice, fitting, otherwise.center)


def draw_wrong_sum(canvas: Canvas, area: FRect, dice: Dice, wanted: int) -> None:
    """The picked dice and the pad, each counted out in pips, one row above the other."""
    dice_width = 110
    labels_width = dice_width + 84
    made = total(dice)
    most = max(made, wanted)
    step = min(24.0, (area.w - labels_width - 14) / most)
    plate = box(area.center, (round(labels_width + step * most + 14), area.h))
    plates.plate(canvas, plate)
    top = plate.top + plate.h * 0.27
    bottom = plate.top + plate.h * 0.68
    number_x = plate.left + dice_width + 46
    face_row(canvas, dice, (plate.left + 12 + dice_width / 2, top), 32, dice_width)
    canvas.text(f"= {made}", (number_x, top), 26)
    Pad(wanted).draw(canvas, Vector2(number_x + 8, bottom), 40)
    for y, count, other in ((top, made, wanted), (bottom, wanted, made)):
        for index in range(most):
            image = dot(canvas, round(step * 0.72), _pip_colour(index, count, other))
            canvas.put(image, (plate.left + labels_width + (index + 0.3) * step, y))


def _pip_colour(index: int, count: int, other: int) -> str:
    """Black where the rows agree, red for what is too much, and an empty ring for what is missing."""
    if index >= count:
        return PAPER
    return RED if index >= other else INK
