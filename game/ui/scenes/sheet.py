"""A large sheet of paper over another scene, with a title and a green button that closes it."""

from collections.abc import Callable

from pygame import FRect

from game.ui.kit.controls.buttons import button, suggest
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, TEAL
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import Text, spoken
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.headings import heading

GAP = 12
FOOT_HEIGHT = 104
_MARGIN = 30
_TITLE_ROOM = 88
_DONE_WIDTH = 170


class SheetScene(BaseScene):
    opens = Opens.AS_OVERLAY
    colour = TEAL
    picture: str
    title: Text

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
        def let_in() -> None:
            self.go.back()
            then()

        self.go.to(routes.Gate(let_in))

    def draw(self, canvas: Canvas, hot: str) -> None:
        page = self.viewport.page
        plates.panel(canvas, page.move_to(h=page.h - 34, bottom=page.bottom + 2), self.colour)
        heading(canvas, page, self.picture, self.title)


def locked(target: Target) -> Target:
    """With a small padlock, for something that leads to the gate."""
    paint = target.paint

    def paint_with_lock(canvas: Canvas, look: Look) -> None:
        if paint:
            paint(canvas, look)
        canvas.sprite("icons/lock", (target.rect.left + 12, target.rect.top + 10), width=32)

    target.paint = paint_with_lock
    return target
