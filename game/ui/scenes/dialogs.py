"""A picture, a message and a few buttons; and the messages about files."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.levels.problems import Problem
from game.storage.games import Stored
from game.storage.record import NewerRecord
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import GREEN, PAPER, PAPER_SHADE, YELLOW_LIGHT
from game.ui.kit.scene import Scene
from game.ui.kit.text.words import Line, Text, counted, shown, spoken
from game.ui.kit.viewport import box, row_of

if TYPE_CHECKING:
    from game.ui.app.navigator import Navigator

_MOST_PROBLEMS = 3
_WIDTHS = {"props/oops": 280}


class Answer(NamedTuple):
    key: str
    picture: str
    label: Line
    act: Callable[[], object]


class Dialog(Scene):
    def __init__(
        self,
        go: Navigator,
        picture: str,
        title: Line,
        details: Sequence[Text],
        answers: Sequence[Answer],
        overlay: bool = True,
    ) -> None:
        """The last answer is the suggested one."""
        super().__init__(go)
        self.overlay = overlay
        self.picture, self.title, self.details, self._answers = picture, title, details, answers

    @property
    def _sheet(self) -> FRect:
        stage = self.viewport.stage
        return box((stage.centerx, stage.centery + 66), (820, 570 if self.details else 370))

    def targets(self) -> list[Target]:
        places = row_of(len(self._answers), (self._sheet.centerx, self._sheet.bottom - 108), (260, 136), 40)
        targets = []
        for (key, picture, label, act), rect in zip(self._answers, places, strict=True):
            last = rect is places[-1]
            targets.append(
                button(key, rect, picture, act, label, colour=GREEN if last else PAPER, captioned=True, lively=last)
            )
            targets[-1].suggested = last
        return targets

    def draw(self, canvas: Canvas, hot: str) -> None:
        if not self.overlay:
            super().draw(canvas, hot)
        sheet = self._sheet
        plates.panel(canvas, sheet)
        # The picture sits on the frame, and looks in over it.
        canvas.put(canvas.haze((420, 300), YELLOW_LIGHT, 0.8), (sheet.centerx, sheet.top - 40))
        canvas.sprite(self.picture, (sheet.centerx, sheet.top + 46), _WIDTHS.get(self.picture, 200), (0.5, 1))
        canvas.text(self.title, (sheet.centerx, sheet.top + 98), 34 if self.details else 42, sheet.w - 90, rows=2)
        if self.details:
            well = FRect(sheet.x + 36, sheet.top + 150, sheet.w - 72, 226)
            plates.well(canvas, well, PAPER_SHADE)
            text = "\n".join(map(canvas.words, self.details))
            canvas.text(text, (well.left + 18, well.centery), 23, well.w - 36, rows=8, align=0)


def _ok(go: Navigator) -> list[Answer]:
    return [Answer("ok", "icons/yes", spoken("OK"), go.back)]


def about_problem(problem: Problem) -> Line:
    return shown("{file}, line {line}: {problem}", file=problem.file.name, line=problem.line, problem=problem.message)


def about_damage(stored: Stored) -> Line:
    file = stored.path.name
    if isinstance(stored.problem, NewerRecord):
        return shown("The game {file} comes from a newer version of Hop & Quack.", file=file)
    if stored.aside is None:
        return shown("The game {file} can't be read: {problem}", file=file, problem=stored.problem)
    if stored.record:
        return shown("A damaged game goes on from its last good move. The old file is now {file}", file=stored.aside)
    return shown("A damaged game can't be opened. Its file is now {file}", file=stored.aside)


class LevelProblems(Dialog):
    """It follows the files, and closes once they are mended."""

    def __init__(self, go: Navigator) -> None:
        title = shown("A levels file has a mistake. You can still play the other levels, and the built-in ones.")
        super().__init__(go, "props/oops", title, _level_problems(go.services.library.problems), _ok(go))

    def levels_changed(self) -> None:
        if problems := self.services.library.problems:
            self.details = _level_problems(problems)
        else:
            self.go.back()


def _level_problems(problems: Sequence[Problem]) -> list[Text]:
    details: list[Text] = [about_problem(problem) for problem in problems[:_MOST_PROBLEMS]]
    if len(problems) > _MOST_PROBLEMS:
        details.append(
            counted("There is one more mistake.", "There are {count} more mistakes.", len(problems) - _MOST_PROBLEMS)
        )
    return [*details, "", str(problems[0].file)]


def bad_file(go: Navigator, path: Path, error: Exception) -> Dialog:
    return Dialog(go, "props/oops", shown("That file can't be opened."), [path.name, str(error)], _ok(go))


def crashed(go: Navigator, log: Path | None) -> Dialog:
    details: list[Text] = [shown("Your game is waiting in the menu.")]
    details += [shown("For grown-ups: what went wrong is written in this file:"), str(log)] if log else []
    home = Answer("menu", "icons/home", spoken("Home"), go.menu)
    return Dialog(go, "props/oops", shown("Oops! We tripped over something."), details, [home], overlay=False)
