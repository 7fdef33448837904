"""The gate to the grown-ups' corner: four numbers written as words, to be pressed or typed as digits."""

from functools import partial
from random import Random

from pygame import FRect, Vector2

from game.ui.kit.controls.buttons import button, text_button
from game.ui.kit.controls.hotkeys import digit_key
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

_WORDS = {
    1: shown("one"),
    2: shown("two"),
    3: shown("three"),
    4: shown("four"),
    5: shown("five"),
    6: shown("six"),
    7: shown("seven"),
    8: shown("eight"),
    9: shown("nine"),
}
_CODE_LENGTH = 4

# Places are measured from the sheet's top left corner.
_SHEET_SIZE = (720, 640)
_LOCK = Vector2(90, 84)
_TITLE = Vector2(160, 62)
_INSTRUCTION = Vector2(160, 110)
_TEXT_WIDTH = 450
_CLOSE = box((664, 56), 72)
_CODE_WORDS = row_of(_CODE_LENGTH, (360, 204), size=(154, 74), gap=12)
_KEYPAD = grid(box((360, 444), (400, 330)), columns=3, rows=3, gap=14)


class GateScene(BaseScene):
    """One wrong digit closes it, so blind tapping gets through about once in 3,000 tries at best."""

    opens = Opens.AS_OVERLAY

    def __init__(self, go: Router, services: Services, route: routes.Gate) -> None:
        super().__init__(go, services)
        self._then = route.then
        self.code = Random().sample(list(_WORDS), _CODE_LENGTH)
        self._entered = 0

    @property
    def _sheet(self) -> FRect:
        return box(self.viewport.stage.center, _SHEET_SIZE)

    def targets(self) -> list[Target]:
        corner = self._sheet.topleft
        targets = []
        for digit, rect in zip(_WORDS, _KEYPAD, strict=True):
            target = text_button(f"digit {digit}", rect.move(corner), str(digit), partial(self._press, digit), size=48)
            target.keys = (digit_key(digit),)
            targets.append(target)
        return [*targets, button("close", _CLOSE.move(corner), "icons/no", self.go.back, spoken("Back"))]

    def _press(self, digit: int) -> None:
        if digit != self.code[self._entered]:
            self.services.speaker.play("nope")
            self.go.back()
            return
        self._entered += 1
        if self._entered == _CODE_LENGTH:
            self.go.back()
            self._then()

    def draw(self, canvas: Canvas, hot: str) -> None:
        corner = self._sheet.topleft
        plates.panel(canvas, self._sheet.inflate(30, 30), PURPLE)
        canvas.sprite("icons/lock", corner + _LOCK, width=100)
        canvas.text(spoken("For grown-ups"), corner + _TITLE, size=38, width=_TEXT_WIDTH, align=0)
        canvas.text(shown("Press these numbers:"), corner + _INSTRUCTION, size=26, width=_TEXT_WIDTH, align=0)
        for index, digit in enumerate(self.code):
            rect = _CODE_WORDS[index].move(corner)
            plates.well(canvas, rect, GREEN_LIGHT if index < self._entered else PAPER_SHADE)
            canvas.text(_WORDS[digit], rect.center, size=32, width=rect.w - 14)
