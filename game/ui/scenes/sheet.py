"""A large sheet of paper over another scene, with a title and a green button that closes it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.kit.controls.buttons import Action, button, card, suggest
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, TEAL
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import Line, Text, spoken
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.headings import heading

GAP = 12
FOOT_HEIGHT = 104
_MARGIN = 30
_TITLE_ROOM = 88
_DONE_WIDTH = 170
_FLAT = 2.3
"""A button that is so many times as wide as high."""
_LABEL_SIZE = 27
_LABEL_SHARE = 0.155
_PICTURE_SHARE = 0.76


class SheetScene(BaseScene):
    opens = Opens.AS_OVERLAY
    colour = TEAL
    picture: str
    title: Text
    _is_unlocked = False

    @property
    def inside(self) -> FRect:
        page = self.viewport.page
        return FRect(page.x + _MARGIN, page.y + _TITLE_ROOM, page.w - 2 * _MARGIN, page.h - _TITLE_ROOM - _MARGIN)

    @property
    def body(self) -> FRect:
        """Above the foot."""
        return self.inside.move_to(h=self.inside.h - FOOT_HEIGHT - GAP)

    @property
    def foot(self) -> FRect:
        """Beside the green button."""
        inside = self.inside
        return inside.move_to(w=inside.w - _DONE_WIDTH - GAP, h=FOOT_HEIGHT, bottom=inside.bottom)

    def done_button(self) -> Target:
        rect = self.foot.move_to(w=_DONE_WIDTH, right=self.inside.right)
        return suggest(button("done", rect, "icons/done", self.go.back, spoken("OK"), colour=GREEN, lively=True))

    def ask_a_grown_up(self, then: Callable[[], object]) -> None:
        self.go.to(routes.Gate(then))

    def guarded(self, target: Target) -> Target:
        """For a grown-up. The gate is asked for once on each visit."""
        act = target.act
        if self._is_unlocked or act is None:
            return target

        def unlock() -> None:
            self._is_unlocked = True
            act()

        target.act = partial(self.ask_a_grown_up, unlock)
        return locked(target)

    def draw(self, canvas: Canvas, hot: str) -> None:
        page = self.viewport.page
        plates.panel(canvas, page.move_to(h=page.h - 34, bottom=page.bottom + 2), self.colour)
        heading(canvas, page, self.picture, self.title)


def choice(key: str, rect: FRect, picture: str, act: Action, label: Line, chosen: bool = False) -> Target:
    """A button with room for a long label: two rows, beside the picture if the button is flat, or else below it."""

    def beside(canvas: Canvas, area: FRect) -> None:
        size = round(area.h * _PICTURE_SHARE)
        letters = canvas.letters(label, _LABEL_SIZE, width=area.w - size - 3 * GAP, rows=2, align=0)
        left = area.centerx - (size + GAP + letters.width / canvas.scale) / 2
        canvas.sprite(picture, (left + size / 2, area.centery - 3), size)
        canvas.put(letters, (left + size + GAP, area.centery - 3), anchor=(0, 0.5))

    def below(canvas: Canvas, area: FRect) -> None:
        letters = canvas.letters(label, min(_LABEL_SIZE, area.h * _LABEL_SHARE), width=area.w - GAP, rows=2)
        room = area.move_to(h=area.h - letters.height / canvas.scale - GAP)
        canvas.sprite(picture, (room.centerx, room.centery + 4), round(min(room.w * _PICTURE_SHARE, room.h - 8)))
        canvas.put(letters, (area.centerx, room.bottom), anchor=(0.5, 0))

    content = beside if rect.w > _FLAT * rect.h else below
    return card(key, rect, ("choice", picture, label), content, act, label, chosen=chosen)


def locked(target: Target) -> Target:
    """With a small padlock, for something that leads to the gate."""
    paint = target.paint

    def paint_with_lock(canvas: Canvas, look: Look) -> None:
        if paint:
            paint(canvas, look)
        canvas.sprite("icons/lock", (target.rect.left + 12, target.rect.top + 10), width=32)

    target.paint = paint_with_lock
    return target
