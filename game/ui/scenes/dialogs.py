"""A picture, a message and a few buttons."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.levels.problems import Problem
from game.ui.kit.controls.buttons import button, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, PAPER_SHADE, YELLOW_LIGHT
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import Text, counted, shown, spoken
from game.ui.kit.viewport import box, row_of
from game.ui.scenes import routes
from game.ui.scenes.answers import ok
from game.ui.scenes.base import BaseScene
from game.ui.scenes.file_messages import about_problem
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services

_MOST_LISTED = 3
_LONGEST_REASON = 300
_LONGEST_IN_A_LIST = 100
_LINE_AND_COLUMN = re.compile(r"^(\d+):\d+: ")
_SHEET_WIDTH = 820
_SHEET_HEIGHT = 370
_DETAILS_HEIGHT = 200
"""What the details add to the sheet."""
_ROOM_FOR_THE_PICTURE = 66
_ANSWER_SIZE = (260, 136)
_ANSWER_GAP = 40
_PICTURE_WIDTH = 200
_OTHER_WIDTHS = {"props/oops": 280, "icons/unsaved": 170}


class Dialog(BaseScene):
    opens = Opens.AS_OVERLAY

    def __init__(self, go: Router, services: Services, route: routes.Question) -> None:
        super().__init__(go, services)
        self.picture = route.picture
        self.title = route.title
        self.details = route.details
        self._answers = route.answers

    @property
    def _sheet(self) -> FRect:
        stage = self.viewport.stage
        height = _SHEET_HEIGHT + _DETAILS_HEIGHT if self.details else _SHEET_HEIGHT
        return box((stage.centerx, stage.centery + _ROOM_FOR_THE_PICTURE), (_SHEET_WIDTH, height))

    def targets(self) -> list[Target]:
        middle = (self._sheet.centerx, self._sheet.bottom - 108)
        places = row_of(len(self._answers), middle, _ANSWER_SIZE, _ANSWER_GAP)
        return [self._button(answer, rect) for answer, rect in zip(self._answers, places, strict=True)]

    def _button(self, answer: Answer, rect: FRect) -> Target:
        make = partial(button, answer.key, rect, answer.picture, answer.act, answer.label, captioned=True)
        if answer is self._answers[-1]:
            return suggest(make(colour=GREEN, lively=True))
        return make()

    def draw(self, canvas: Canvas, hot: str) -> None:
        if not self.overlay:
            super().draw(canvas, hot)
        sheet = self._sheet
        plates.panel(canvas, sheet)
        # The picture sits on the frame, and looks in over it.
        canvas.put(canvas.haze((420, 300), YELLOW_LIGHT, opacity=0.8), (sheet.centerx, sheet.top - 40))
        picture_width = _OTHER_WIDTHS.get(self.picture, _PICTURE_WIDTH)
        canvas.sprite(self.picture, (sheet.centerx, sheet.top + 46), picture_width, anchor=(0.5, 1))
        title_size = 34 if self.details else 42
        canvas.text(self.title, (sheet.centerx, sheet.top + 98), title_size, width=sheet.w - 90, rows=2)
        if self.details:
            self._draw_details(canvas, sheet)

    def _draw_details(self, canvas: Canvas, sheet: FRect) -> None:
        margin = 36
        padding = 18
        well = FRect(sheet.x + margin, sheet.top + 150, sheet.w - 2 * margin, 226)
        plates.well(canvas, well, PAPER_SHADE)
        text = "\n".join(map(canvas.words, self.details))
        canvas.text(text, (well.left + padding, well.centery), size=23, width=well.w - 2 * padding, rows=8, align=0)


class UnsavedDialog(Dialog):
    """Saving is still being tried, and once that works the window closes as it was asked to."""

    greeting = spoken("Not everything is saved. If you leave now, it is lost.")

    def __init__(self, go: Router, services: Services, route: routes.Unsaved) -> None:
        self._close = route.close
        causes = dict.fromkeys(unsaved.cause for unsaved in services.saver.unsaved)
        advice = shown("For grown-ups: make room on the disk, or close what is using the file. We keep trying.")
        details: list[Text] = [advice, "", *causes, str(services.home)]
        answers = [
            Answer("discard", "icons/quit", spoken("Leave anyway"), route.close),
            Answer("stay", "icons/play", spoken("Stay"), go.back),
        ]
        assert self.greeting
        super().__init__(go, services, routes.Question("icons/unsaved", self.greeting, details, answers))

    def entered(self) -> None:
        self.services.notices.current = None  # It would say the same.

    def update(self, seconds: float) -> None:
        if not self.services.saver.unsaved:
            self._close()


class RefusedFilesDialog(Dialog):
    """One for all the dropped files that cannot be opened, however many there are."""

    def __init__(self, go: Router, services: Services, route: routes.RefusedFiles) -> None:
        super().__init__(go, services, routes.Question("props/oops", shown("That file can't be opened."), [], [ok(go)]))
        self._reasons: dict[Path, str] = {}
        self.add(route.reasons)

    def add(self, reasons: Mapping[Path, str]) -> None:
        self._reasons |= reasons
        count = len(self._reasons)
        if count == 1:
            ((path, reason),) = self._reasons.items()
            self.details = [path.name, _shortened("\n".join(_headlines(path, reason)[:_MOST_LISTED]), _LONGEST_REASON)]
            return
        self.title = counted("One file can't be opened.", "{count} files can't be opened.", count)
        listed = list(self._reasons.items())[:_MOST_LISTED]
        lines = [f"• {path.name}: {_headlines(path, reason)[0]}" for path, reason in listed]
        self.details = [_shortened(line, _LONGEST_IN_A_LIST) for line in lines]
        if count > _MOST_LISTED:
            self.details = [shown("The first of them:"), *self.details]


def _headlines(path: Path, reason: str) -> list[str]:
    """Without the file's path, and without the indented quotes that suit a terminal."""
    lines = [line.removeprefix(f"{path}:").strip() for line in reason.splitlines() if not line.startswith(" ")]
    return [_LINE_AND_COLUMN.sub(r"line \1: ", line) for line in lines] or [""]


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "..."


class LevelProblemsDialog(Dialog):
    """It follows the files, and closes once they are mended."""

    def __init__(self, go: Router, services: Services, route: routes.LevelProblems) -> None:
        title = shown("A levels file has a mistake. You can still play the other levels, and the built-in ones.")
        details = _level_problems(services.library.problems)
        super().__init__(go, services, routes.Question("props/oops", title, details, [ok(go)]))

    def levels_changed(self) -> None:
        if problems := self.services.library.problems:
            self.details = _level_problems(problems)
            self.services.notices.current = None  # It would say the same.
        else:
            self.go.back()


def _level_problems(problems: Sequence[Problem]) -> list[Text]:
    details: list[Text] = [about_problem(problem) for problem in problems[:_MOST_LISTED]]
    if len(problems) > _MOST_LISTED:
        details.append(
            counted("There is one more mistake.", "There are {count} more mistakes.", len(problems) - _MOST_LISTED)
        )
    return [*details, "", str(problems[0].file)]


class CrashDialog(Dialog):
    opens = Opens.ALONE

    def __init__(self, go: Router, services: Services, route: routes.Crash) -> None:
        details: list[Text] = [shown("Your game is waiting in the menu.")]
        if route.log:
            details += [shown("For grown-ups: what went wrong is written in this file:"), str(route.log)]
        home = Answer("menu", "icons/home", spoken("Home"), go.home)
        question = routes.Question("props/oops", shown("Oops! We tripped over something."), details, [home])
        super().__init__(go, services, question)
