"""A line of text that can be typed in: where its letters lie, and how it looks."""

from collections.abc import Callable

from pygame import FRect
from pygame.math import clamp

from game.ui.kit.controls.target import Look, Target
from game.ui.kit.controls.typed_text import Typing
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE_LIGHT, INK, RED_LIGHT, WHITE
from game.ui.kit.text.fonts import Fonts
from game.ui.kit.text.words import Line, Text

_TEXT_SIZE = 28
_LEFT_MARGIN = 16
_PENCIL_ROOM = 42
_PENCIL_SIZE = 28
_LIMIT_BADGE_SIZE = 34
_CARET_WIDTH = 3
_ROW_HEIGHT = 34
_UNDERLINE = 3
_BLINK_SECONDS = 1.1
_BLINK_OFF_BELOW = -0.5
"""The caret is hidden while the canvas's sway is below this, so in a resting window it always shows."""


class FieldLayout:
    """The letters of an open field. All positions are in layout units."""

    def __init__(self, field: FRect, typing: Typing, fonts: Fonts, scale: float) -> None:
        self._typing = typing
        self._fonts = fonts
        self._scale = scale
        self.font_size = max(1, round(_TEXT_SIZE * scale))
        self.room = _text_room(field)
        width = fonts.width(typing.visible_text, self.font_size) / scale
        self._overflow = width + _CARET_WIDTH - self.room.w
        self.left = _left_edge(field, width) if self._overflow <= 0 else self.room.left - typing.scroll

    def x(self, index: int) -> float:
        return self.left + self._fonts.caret(self._typing.visible_text, self.font_size, index) / self._scale

    def index_at(self, x: float) -> int:
        return min(self._typing.stops(), key=lambda index: abs(self.x(index) - x))

    def between(self, start: int, stop: int) -> FRect:
        left, right = sorted((self.x(start), self.x(stop)))
        return self.room.move_to(x=left, w=right - left)

    @property
    def caret(self) -> FRect:
        index = self._typing.caret + len(self._typing.composing)
        return self.room.move_to(x=self.x(index), w=_CARET_WIDTH)

    def scroll_to_caret(self) -> float:
        """The scroll nearest to the present one at which the caret shows."""
        caret = self.caret.move(-self.left, 0)
        scroll = clamp(self._typing.scroll, caret.right - self.room.w, caret.left)
        return clamp(scroll, 0, max(0, self._overflow))


def text_field(
    key: str, rect: FRect, text: Text, typing: Typing | None, begin: Callable[[], object], label: Line
) -> Target:
    """It shows `text` until `begin` gives the scene a Typing of the same key."""

    def paint(canvas: Canvas, look: Look) -> None:
        is_open = typing is not None and typing.key == key
        if is_open or look.hot:
            plates.glow(canvas, rect.inflate(-8, -12), 14)
        plates.well(canvas, rect.inflate(-4, -8), WHITE)
        corner = (rect.right - _PENCIL_ROOM / 2 - 3 + look.nudge[0], rect.centery)
        if typing and is_open and typing.is_full:
            plates.badge(canvas, str(typing.longest), corner, _LIMIT_BADGE_SIZE, RED_LIGHT)
        else:
            canvas.sprite("icons/pencil", corner, _PENCIL_SIZE)
        if typing and is_open:
            _draw_open(canvas, rect, typing)
        else:
            letters = canvas.letters(text, _TEXT_SIZE, width=_text_room(rect).w)
            canvas.put(letters, (_left_edge(rect, letters.width / canvas.scale), rect.centery), anchor=(0, 0.5))

    return Target(key, rect, begin, label, paint, is_field=True)


def _text_room(field: FRect) -> FRect:
    width = field.w - _LEFT_MARGIN - _PENCIL_ROOM
    return FRect(field.left + _LEFT_MARGIN, field.centery - _ROW_HEIGHT / 2, width, _ROW_HEIGHT)


def _left_edge(field: FRect, width: float) -> float:
    """A text that fits stands in the middle, or as near to it as the pencil allows."""
    room = _text_room(field)
    return max(room.left, min(field.centerx - width / 2, room.right - _CARET_WIDTH - width))


def _draw_open(canvas: Canvas, field: FRect, typing: Typing) -> None:
    layout = FieldLayout(field, typing, canvas.fonts, canvas.scale)

    clip_before = canvas.surface.get_clip()
    canvas.surface.set_clip(canvas.in_pixels(layout.room.move_to(y=field.y, h=field.h)))
    if typing.composing:
        composed = layout.between(typing.caret, typing.caret + len(typing.composing))
        canvas.surface.fill(INK, canvas.in_pixels(composed.move_to(y=composed.bottom, h=_UNDERLINE)))
    elif typing.selection:
        canvas.surface.fill(BLUE_LIGHT, canvas.in_pixels(layout.between(typing.anchor, typing.caret)))
    text = typing.visible_text
    key = ("typed", text, layout.font_size)
    letters = canvas.kept(key, lambda: canvas.fonts.render(text, layout.font_size, INK))
    canvas.put(letters, (layout.left, field.centery), anchor=(0, 0.5))
    if canvas.sway(_BLINK_SECONDS) > _BLINK_OFF_BELOW:
        canvas.surface.fill(INK, canvas.in_pixels(layout.caret))
    canvas.surface.set_clip(clip_before)
