"""The target that is pointed at or in focus. After a moment its name is read out, and shown if it has none on it."""

from game.ui.kit.controls.target import Target
from game.ui.kit.notices import tip
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.sound.voice import Voice

_NAMED_AFTER_SECONDS = 0.5
_NAMED_UNTIL_SECONDS = 4.0


class Hover:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._age = 0.0
        self.key = ""

    def update(self, seconds: float, target: Target | None) -> None:
        key = target.key if target else ""
        if key != self.key:
            self.key = key
            self._age = 0
        was_named = self._age >= _NAMED_AFTER_SECONDS
        self._age += seconds
        if target and target.label and self._age >= _NAMED_AFTER_SECONDS and not was_named:
            self._voice.read_out(target.label)

    def skip_name(self) -> None:
        self._age = _NAMED_UNTIL_SECONDS

    def draw_name(self, canvas: Canvas, target: Target) -> None:
        if target.wordless and target.label and _NAMED_AFTER_SECONDS < self._age < _NAMED_UNTIL_SECONDS:
            tip(canvas, target.rect, target.label)
