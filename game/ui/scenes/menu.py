"""The title screen: both games as pictures, and the unfinished games that wait."""

from functools import partial

from pygame import FRect

from game.rules.moves import ROLL
from game.slices import Sliced, Thinking
from game.storage.games import Stored
from game.ui.kit.controls.buttons import button, card, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import shown, spoken
from game.ui.kit.viewport import box, row_of
from game.ui.play.characters import Cover
from game.ui.play.thumbnails import game_card
from game.ui.scenes import routes
from game.ui.scenes.bar import bar_button
from game.ui.scenes.base import BaseScene
from game.ui.scenes.file_messages import about_damage
from game.ui.scenes.resuming import resume
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_WAITING_GAMES = 3


class MenuScene(BaseScene):
    greeting = spoken("What shall we play?")

    def __init__(self, go: Router, services: Services) -> None:
        super().__init__(go, services)
        self.waiting: list[Stored] = []
        self._any_stored = False
        self._mistakes = False
        self._written = self.services.saver.catch_up()
        self.search = Sliced(self._find_waiting_games())

    def _find_waiting_games(self) -> Thinking[None]:
        """Between frames, so that the menu opens as fast with thousands of stored games as with none."""
        games = self.services.records
        unplayed: list[Stored] = []
        while not self._written.done():  # The game that has just been left belongs here too.
            yield
        for path in games.listing():
            yield
            if path is None:
                continue
            self._any_stored = True
            if games.is_finished(path):
                continue
            stored = games.recover(path)
            if stored.problem and (stored.aside or self.services.preferences.first_time_today(path)):
                self.services.notices.warn(about_damage(stored))
            if stored.record and stored.record.match.state.winner is None:
                (self.waiting if ROLL in stored.record.match.moves else unplayed).append(stored)
                if len(self.waiting) == _WAITING_GAMES:
                    return
        # A game in which nobody has rolled must not push a real one off the menu.
        self.waiting += unplayed[: _WAITING_GAMES - len(self.waiting)]

    def update(self, seconds: float) -> None:
        if not seconds:
            return  # Nothing is read before the first frame is on screen.
        self.search.advance()
        self._mistakes = bool(self.services.library.problems)
        if self.services.preferences.first_time_today("levels read") and self._mistakes:
            self.go.to(routes.LevelProblems())

    def back(self) -> None:
        """There is nothing behind the menu, and Escape must not close a child's window."""

    def home_button(self) -> list[Target]:
        return []

    def targets(self) -> list[Target]:
        page, go = self.viewport.page, self.go
        if self.viewport.tall:
            cards = [box((page.centerx, page.top + y), (420, 384)) for y in (372, 776)]
        else:
            cards = row_of(2, (page.centerx, page.top + 366), (420, 384), 50)
        targets = [self._cover(cover, rect) for cover, rect in zip(self.services.covers, cards, strict=True)]
        if self._any_stored:
            *places, last = row_of(len(self.waiting) + 1, (page.centerx, page.bottom - 72), (196, 140), 14)
            for index, (stored, rect) in enumerate(zip(self.waiting, places, strict=True)):
                assert stored.record
                game = self.services.games[stored.record.level.game]
                carry_on = partial(resume, go, self.services, stored.path)
                targets.append(game_card(f"resume {index}", rect, game, stored.record, carry_on, lively=True))
            targets.append(
                button(
                    "shelf", last, "icons/shelf", partial(go.to, routes.Shelf()), spoken("Our games"), captioned=True
                )
            )
        if self.services.settings.fullscreen:
            targets.append(bar_button(self.viewport, "windowed", partial(go.to, routes.Gate(self._leave_fullscreen))))
        else:
            targets.append(
                bar_button(self.viewport, "fullscreen", partial(self.services.preferences.change, fullscreen=True))
            )
        targets.append(
            bar_button(self.viewport, "grown-ups", partial(go.to, routes.Gate(partial(go.to, routes.GrownUps()))))
        )
        if self._mistakes:
            targets.append(bar_button(self.viewport, "problems", partial(go.to, routes.LevelProblems())))
        return targets

    def _leave_fullscreen(self) -> None:
        self.services.preferences.change(fullscreen=False)
        self.go.back()

    def _cover(self, cover: Cover, rect: FRect) -> Target:
        game, title, age = cover.game, cover.title, cover.youngest_age

        def face(canvas: Canvas, area: FRect) -> None:
            canvas.sprite(f"title/{game}", (area.centerx, area.top + 10), area.w - 28, anchor=(0.5, 0))
            canvas.text(title, (area.left + 28, area.bottom - 28), 32, area.w - 130, align=0)
            canvas.text(shown("{age}+", age=age), (area.right - 28, area.bottom - 28), 26, 80, align=1)

        return suggest(card(game, rect, game, face, partial(self.go.to, routes.SetUp(game)), title, lively=True))

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        page = self.viewport.page
        canvas.sprite("title/logo", (page.centerx, page.top + 82 + 3 * canvas.sway(4)), 580)
        if self.search.done:
            self._draw_characters(canvas)

    def _draw_characters(self, canvas: Canvas) -> None:
        """They stand on either side of the stored games, as many as there is room for."""
        page = self.viewport.page
        taken = (len(self.waiting) + 1) * 105 if self._any_stored else 20
        for cover, side in zip(self.services.covers, (-1, 1), strict=True):
            for index, character in enumerate(cover.characters):
                away = taken + 56 + index * 98
                if away + 24 < page.w / 2:
                    foot = (page.centerx + side * away, page.bottom - 22 - index % 2 * 8)
                    pose = "blink" if canvas.now_and_then(4.3, 0.14, index * 0.37 + side / 5) else "idle"
                    canvas.shadow(foot, 92)
                    canvas.sprite(f"{character.folder}/{pose}", foot, 112, FEET)
