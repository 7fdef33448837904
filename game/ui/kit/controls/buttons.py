"""Buttons: targets that paint themselves."""

from collections.abc import Callable, Hashable

from pygame import FRect, Vector2

from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER, PAPER_SHADE, YELLOW
from game.ui.kit.text.words import Line, Text

Action = Callable[[], object] | None
Face = Callable[[Canvas, FRect], None]
"""Paints what is on a button."""


def button(
    key: str,
    rect: FRect,
    picture: str,
    act: Action,
    label: Line,
    *,
    colour: str = PAPER,
    captioned: bool = False,
    lively: bool = False,
    chosen: bool = False,
) -> Target:
    """A picture from assets/art, with the label under it if it is `captioned`."""

    def face(canvas: Canvas, area: FRect) -> None:
        size = min(28, area.h * 0.2) if captioned else 0
        room = min(area.w, area.h - size * 1.15)
        canvas.sprite(picture, (area.centerx, area.centery - 2 - size * 0.6), room * 0.76)
        if captioned:
            canvas.text(label, (area.centerx, area.bottom - 9 - size * 0.62), size, area.w - 20)

    looks = (picture, label if captioned else None)
    target = card(key, rect, looks, face, act, label, colour=colour, lively=lively, chosen=chosen)
    target.wordless = not (captioned or chosen)
    return target


def text_button(key: str, rect: FRect, text: Text, act: Action, *, size: float = 28, chosen: bool = False) -> Target:
    def face(canvas: Canvas, area: FRect) -> None:
        canvas.text(text, (area.centerx, area.centery - 2), size, area.w - 16)

    return card(key, rect, (text, size), face, act, text if isinstance(text, Line) else None, chosen=chosen)


def card(
    key: str,
    rect: FRect,
    looks: Hashable,
    face: Face,
    act: Action,
    label: Line | None,
    *,
    colour: str = PAPER,
    lively: bool = False,
    chosen: bool = False,
) -> Target:
    """Any face on a plate. It is painted once for each value of `looks`. A lively one glows and bobs."""
    colour = YELLOW if chosen else colour if act else PAPER_SHADE
    radius = min(26, rect.h * 0.32, rect.w * 0.32)

    def paint_once(sheet: Canvas) -> None:
        area = FRect((plates.MARGIN, plates.MARGIN), rect.size)
        plates.plate(sheet, area, colour, radius)
        face(sheet, area)
        if act is None:
            plates.plate(sheet, area, colour, radius, alpha=0.62)
        if chosen:
            sheet.sprite("icons/yes", (area.right - 8, area.top + 6), 30)

    def paint(canvas: Canvas, look: Look) -> None:
        size = rect.inflate(2 * plates.MARGIN, 2 * plates.MARGIN).size
        image = canvas.stamp(("card", looks, colour, chosen, act is None), size, paint_once)
        rise = (4 * look.hot + 3 * lively * canvas.sway(1.3, rect.x / 900)) if act else 0
        place = rect.move(Vector2(look.nudge) - (0, rise))
        if act and (lively or look.hot):
            plates.glow(canvas, place, radius)
        canvas.put(image, place.center)

    return Target(key, rect, act, label, paint)


def repeating(target: Target) -> Target:
    target.repeats = True
    return target


def suggest(target: Target) -> Target:
    target.suggested = target.act is not None
    return target
