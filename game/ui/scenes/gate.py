"""The gate to the grown-ups' corner: four numbers written as words, to be pressed as digits."""

from functools import partial
from random import Random

from pygame import FRect

from game.ui.kit.controls.buttons import button, text_button
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN_LIGHT, PAPER_SHADE, PURPLE
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import shown, spoken
from game.ui.kit.viewport import box, grid, row_of
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_NUMBERS = (
    *(shown("one"), shown("two"), shown("three"), shown("four"), shown("five")),
    *(shown("six"), shown("seven"), shown("eight"), shown("nine")),
)
_LENGTH = 4


class GateScene(BaseScene):
    """One wrong digit closes it, so blind tapping gets through about once in 3,000 tries at best."""

    opens = Opens.AS_OVERLAY

    def __init__(self, go: Router, services: Services, route: routes.Gate) -> None:
        super().__init__(go, services)
        self._then = route.then
        self.code = Random().sample(range(1, 10), _LENGTH)
        self._entered = 0

    @property
    def _sheet(self) -> FRect:
        return box(self.viewport.stage.center, (720, 640))

    def targets(self) -> list[Target]:
        keys = grid(box((self._sheet.centerx, self._sheet.bottom - 196), (400, 330)), 3, 3, 14)
        digits = [
            text_button(f"digit {n}", rect, str(n), partial(self._press, n), size=48) for n, rect in enumerate(keys, 1)
        ]
        close = box((self._sheet.right - 56, self._sheet.top + 56), 72)
        return [*digits, button("close", close, "icons/no", self.go.back, spoken("Back"))]

    def _press(self, digit: int) -> None:
        if digit != self.code[self._entered]:
            self.services.speaker.play("nope")
            self.go.back()
            return
        self._entered += 1
        if self._entered == _LENGTH:
            self._then()

    def draw(self, canvas: Canvas, hot: str) -> None:
        sheet = self._sheet
        plates.panel(canvas, sheet.inflate(30, 30), PURPLE)
        canvas.sprite("icons/lock", (sheet.left + 90, sheet.top + 84), 100)
        canvas.text(spoken("For grown-ups"), (sheet.left + 160, sheet.top + 62), 38, sheet.w - 270, align=0)
        canvas.text(shown("Press these numbers:"), (sheet.left + 160, sheet.top + 110), 26, sheet.w - 270, align=0)
        for index, rect in enumerate(row_of(_LENGTH, (sheet.centerx, sheet.top + 204), (154, 74), 12)):
            plates.well(canvas, rect, GREEN_LIGHT if index < self._entered else PAPER_SHADE)
            canvas.text(_NUMBERS[self.code[index] - 1], rect.center, 32, rect.w - 14)
