"""A picture, a message and a few buttons."""

from collections.abc import Sequence

from pygame import FRect

from game.levels.problems import Problem
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, PAPER, PAPER_SHADE, YELLOW_LIGHT
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import Text, counted, shown, spoken
from game.ui.kit.viewport import box, row_of
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.file_messages import about_problem, ok
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services

_MOST_PROBLEMS = 3
_WIDTHS = {"props/oops": 280}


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
    details: list[Text] = [about_problem(problem) for problem in problems[:_MOST_PROBLEMS]]
    if len(problems) > _MOST_PROBLEMS:
        details.append(
            counted("There is one more mistake.", "There are {count} more mistakes.", len(problems) - _MOST_PROBLEMS)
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
