"""Buttons: targets that paint themselves."""

from collections.abc import Callable, Hashable

from pygame import FRect

from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER, PAPER_SHADE, YELLOW
from game.ui.kit.text.words import Line, Text

Action = Callable[[], object] | None
Content = Callable[[Canvas, FRect], None]
"""Paints what is on a button."""

_LIP = 2
"""A plate's thick lower edge lifts its middle by so much."""
_PICTURE_SHARE = 0.76
_LARGEST_CAPTION = 28
_CAPTION_SHARE = 0.2
_LARGEST_RADIUS = 26
_RADIUS_SHARE = 0.32
_DISABLED_VEIL = 0.62
_TICK_SIZE = 30
_HOT_RISE = 4
_BOB_HEIGHT = 3
_BOB_SECONDS = 1.3
_BOB_WAVELENGTH = 900
"""Lively buttons bob in a wave that runs across the window."""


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
    """A picture from the art folder, with the label under it if it is `captioned`."""

    def content(canvas: Canvas, area: FRect) -> None:
        caption_size = min(_LARGEST_CAPTION, area.h * _CAPTION_SHARE) if captioned else 0
        picture_room = min(area.w, area.h - caption_size * 1.15)
        picture_y = area.centery - _LIP - caption_size * 0.6
        canvas.sprite(picture, (area.centerx, picture_y), picture_room * _PICTURE_SHARE)
        if captioned:
            caption_y = area.bottom - 9 - caption_size * 0.62
            canvas.text(label, (area.centerx, caption_y), caption_size, width=area.w - 20)

    looks = (picture, label if captioned else None)
    target = card(key, rect, looks, content, act, label, colour=colour, lively=lively, chosen=chosen)
    target.wordless = not (captioned or chosen)
    return target


def text_button(
    key: str, rect: FRect, text: Text, act: Action, *, size: float = 28, rows: int = 1, chosen: bool = False
) -> Target:
    def content(canvas: Canvas, area: FRect) -> None:
        canvas.text(text, (area.centerx, area.centery - _LIP), size, width=area.w - 16, rows=rows)

    label = text if isinstance(text, Line) else None
    return card(key, rect, (text, size), content, act, label, chosen=chosen)


def card(
    key: str,
    rect: FRect,
    looks: Hashable,
    content: Content,
    act: Action,
    label: Line | None,
    *,
    colour: str = PAPER,
    lively: bool = False,
    chosen: bool = False,
) -> Target:
    """Any content on a plate. It is painted once for each value of `looks`. A lively one glows and bobs."""
    disabled = act is None
    if chosen:
        colour = YELLOW
    elif disabled:
        colour = PAPER_SHADE
    radius = min(_LARGEST_RADIUS, min(rect.size) * _RADIUS_SHARE)

    def paint_once(sheet: Canvas) -> None:
        area = FRect((plates.MARGIN, plates.MARGIN), rect.size)
        plates.plate(sheet, area, colour, radius)
        content(sheet, area)
        if disabled:
            plates.plate(sheet, area, colour, radius, alpha=_DISABLED_VEIL)
        if chosen:
            sheet.sprite("icons/yes", (area.right - 8, area.top + 6), _TICK_SIZE)

    def paint(canvas: Canvas, look: Look) -> None:
        size = rect.inflate(2 * plates.MARGIN, 2 * plates.MARGIN).size
        image = canvas.stamp(("card", looks, colour, chosen, disabled), size, paint_once)
        place = rect.move(look.nudge)
        if not disabled and (lively or look.hot):
            if look.hot:
                place.y -= _HOT_RISE
            if lively:
                place.y -= _BOB_HEIGHT * canvas.sway(_BOB_SECONDS, rect.x / _BOB_WAVELENGTH)
            plates.glow(canvas, place, radius)
        canvas.put(image, place.center)

    return Target(key, rect, act, label, paint)


def repeating(target: Target) -> Target:
    target.repeats = True
    return target


def suggest(target: Target) -> Target:
    target.suggested = target.act is not None
    return target
