"""The title screen: both games as pictures, and the unfinished games that wait."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.moves import ROLL
from game.rules.setup import GAMES, Game
from game.slices import Sliced, Thinking
from game.storage.games import Stored
from game.ui.kit.controls.bar import bar_button
from game.ui.kit.controls.buttons import button, card, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.scene import Scene
from game.ui.kit.text.words import shown, spoken
from game.ui.kit.viewport import box, row_of
from game.ui.play.characters import CHARACTERS
from game.ui.scenes.dialogs import about_damage

if TYPE_CHECKING:
    from game.ui.app.navigator import Navigator

_WAITING_GAMES = 3
_TITLES = {"doodle": (spoken("Doodle Jump"), 8), "quack": (spoken("Quack"), 4)}


class Menu(Scene):
    greeting = spoken("What shall we play?")

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self.waiting: list[Stored] = []
        self._any_stored = False
        self._mistakes = False
        self._written = self.services.catch_up()
        self.search = Sliced(self._find_waiting_games())

    def _find_waiting_games(self) -> Thinking[None]:
        """Between frames, so that the menu opens as fast with thousands of stored games as with none."""
        games = self.services.games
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
            if stored.problem and (stored.aside or self.services.first_time_today(path)):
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
        if self.services.first_time_today("levels read") and self._mistakes:
            self.go.level_problems()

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
        targets = [self._game(game, rect) for game, rect in zip(GAMES, cards, strict=True)]
        if self._any_stored:
            from game.ui.play.thumbnails import game_card

            *places, last = row_of(len(self.waiting) + 1, (page.centerx, page.bottom - 72), (196, 140), 14)
            for index, (stored, rect) in enumerate(zip(self.waiting, places, strict=True)):
                assert stored.record
                targets.append(
                    game_card(f"resume {index}", rect, stored.record, partial(go.resume, stored), lively=True)
                )
            targets.append(button("shelf", last, "icons/shelf", go.shelf, spoken("Our games"), captioned=True))
        if self.services.settings.fullscreen:
            targets.append(bar_button(self.viewport, "windowed", partial(go.through_the_gate, self._leave_fullscreen)))
        else:
            targets.append(bar_button(self.viewport, "fullscreen", partial(self.services.change, fullscreen=True)))
        targets.append(bar_button(self.viewport, "grown-ups", go.grown_ups))
        if self._mistakes:
            targets.append(bar_button(self.viewport, "problems", go.level_problems))
        return targets

    def _leave_fullscreen(self) -> None:
        self.services.change(fullscreen=False)
        self.go.back()

    def _game(self, game: Game, rect: FRect) -> Target:
        title, age = _TITLES[game]

        def face(canvas: Canvas, area: FRect) -> None:
            canvas.sprite(f"title/{game}", (area.centerx, area.top + 10), area.w - 28, anchor=(0.5, 0))
            canvas.text(title, (area.left + 28, area.bottom - 28), 32, area.w - 130, align=0)
            canvas.text(shown("{age}+", age=age), (area.right - 28, area.bottom - 28), 26, 80, align=1)

        return suggest(card(game, rect, game, face, partial(self.go.set_up, game), title, lively=True))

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
        for game, side in zip(GAMES, (-1, 1), strict=True):
            for index, character in enumerate(CHARACTERS[game]):
                away = taken + 56 + index * 98
                if away + 24 < page.w / 2:
                    foot = (page.centerx + side * away, page.bottom - 22 - index % 2 * 8)
                    pose = "blink" if canvas.now_and_then(4.3, 0.14, index * 0.37 + side / 5) else "idle"
                    canvas.shadow(foot, 92)
                    canvas.sprite(f"{character.folder}/{pose}", foot, 112, FEET)
