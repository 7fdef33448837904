"""The plate under the editor's tools, which says whether the level can be won."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line, spoken
from game.ui.play.editor.board_editor import BoardEditor
from game.ui.play.owl import THINKING
from game.ui.play.puzzle import NO_SOLUTION
from game.ui.scenes.editor.forecast import Forecast

DELETED = spoken("Your level is deleted. You can bring it back.")


@dataclass(frozen=True)
class VerdictPlate:
    forecast: Forecast
    editor: BoardEditor
    has_just_deleted: bool

    @property
    def _is_under_the_bin(self) -> bool:
        """There, a verdict would seem to be about a deleted level."""
        return self.editor.tab == "bin"

    @property
    def _is_hidden(self) -> bool:
        return self._is_under_the_bin and not self.has_just_deleted

    def _content(self) -> tuple[str, Line, Line | None]:
        if self._is_under_the_bin:
            return "icons/bin", DELETED, None
        if self.editor.dice_search.busy:
            return "props/owl", THINKING, None
        return self.forecast.picture, self.forecast.verdict, self.forecast.detail

    def targets(self, area: FRect) -> list[Target]:
        _, verdict, _ = self._content()
        return [] if self._is_hidden else [Target("verdict", area, self._help, verdict)]

    def _help(self) -> None:
        editor = self.editor
        _, verdict, _ = self._content()
        if verdict == NO_SOLUTION:
            editor.feedback.voice.interrupt(THINKING)
            editor.dice_search.start(editor.level)
        elif editor.warning and not self._is_under_the_bin:
            editor.feedback.tell(editor.warning, "icons/warning")
        else:
            editor.feedback.tell(verdict, "props/owl")

    def draw(self, canvas: Canvas, area: FRect, tall: bool) -> None:
        if self._is_hidden:
            return
        picture, verdict, detail = self._content()
        beside_the_picture = (area.left + 78, area.centery - 3)
        in_the_corner = (area.left + 58, area.centery + 17)
        plates.plate(canvas, area)
        canvas.sprite(picture, (area.left + 42, area.centery - 3), width=58)
        if verdict == NO_SOLUTION:
            canvas.sprite("icons/roll", in_the_corner, width=32)
        elif self.editor.warning and picture not in ("icons/warning", "icons/bin"):
            canvas.sprite("icons/warning", in_the_corner, width=32)
        text = "\n".join(canvas.words(line) for line in (verdict, detail) if line)
        if tall:
            canvas.text(text, beside_the_picture, size=26, width=area.w - 90, rows=4, align=0)
        else:
            canvas.text(text, beside_the_picture, size=21, width=area.w - 90, rows=3, align=0)
