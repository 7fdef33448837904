"""All that is said during a game has one place, at the foot of the ramp, where it hides nothing."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import FRect, Surface

from game.ui.doodle import pictograms
from game.ui.doodle.pictograms import Icon, Pad, Pictogram, draw_row, fitting_size, row_width
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER, tint
from game.ui.kit.text.words import Line
from game.ui.kit.viewport import box
from game.ui.play.characters import Role, wins, your_turn

OWL = Icon("props/owl")

_PADDING = 12
_PICTOGRAMS_SHARE = 0.52
"""The most that they may take of the width."""
_MARGINS = 18
_LETTER_WIDTH = 13
"""Roughly, at the usual size. A text that would not fit into two rows is set smaller, in three."""


@dataclass(frozen=True)
class Caption:
    """Pictograms, words, and more pictograms."""

    before: tuple[Pictogram, ...]
    text: Line | None
    after: tuple[Pictogram, ...] = ()
    colour: str = PAPER
    loud: bool = False
    """Large enough for the other side of the room."""


def whose_turn(role: Role, won: bool) -> Caption:
    figure = pictograms.doodler(role.character, "win")
    line = wins(role.name) if won else your_turn(role.name)
    return Caption((figure,), line, colour=tint(role.character.colour), loud=True)


def pads(numbers: Iterable[int]) -> tuple[Pad, ...]:
    return tuple(Pad(number) for number in sorted(set(numbers)))


def draw_caption(canvas: Canvas, area: FRect, caption: Caption) -> None:
    pictograms_room = area.w * _PICTOGRAMS_SHARE if caption.text else area.w - 4 * _PADDING
    height = fitting_size(canvas, (*caption.before, *caption.after), area.h - _MARGINS, pictograms_room)
    before = row_width(canvas, caption.before, height)
    after = row_width(canvas, caption.after, height)
    letters = _letters(canvas, caption, room=area.w - before - after - 4 * _PADDING)
    plate = box(area.center, (before + letters.width / canvas.scale + after + 4 * _PADDING, area.h))
    plates.plate(canvas, plate, caption.colour)
    middle = plate.centery - 3
    draw_row(canvas, caption.before, (plate.left + _PADDING + before / 2, middle), height)
    canvas.put(letters, (plate.left + before + 2 * _PADDING, middle), anchor=(0, 0.5))
    draw_row(canvas, caption.after, (plate.right - _PADDING - after / 2, middle), height)


def _letters(canvas: Canvas, caption: Caption, room: float) -> Surface:
    text = caption.text or ""
    length = len(canvas.words(text)) * _LETTER_WIDTH
    if caption.loud and length <= room:
        return canvas.letters(text, 38, width=room)
    if length <= 2 * room:
        return canvas.letters(text, 25, width=room, rows=2, align=0)
    return canvas.letters(text, 19, width=room, rows=3, align=0)
