"""A game being played: the same scene for both games, around each one's view."""

from abc import abstractmethod
from copy import copy
from functools import partial

from pygame import FRect

from game.rules import Move, State
from game.storage.record import Record
from game.storage.settings import SPEEDS
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.scene import Scene
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import Viewport
from game.ui.play.clip_player import ClipPlayer
from game.ui.play.controller import Controller
from game.ui.play.view import NOBODY_CAN_WIN
from game.ui.scenes import routes
from game.ui.scenes.bar import bar_button
from game.ui.scenes.base import BaseScene
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services
from game.ui.scenes.toys import board_toys


class BoardScene(BaseScene):
    """What playing and watching have in common."""

    def __init__(self, go: Router, services: Services, record: Record, clips: ClipPlayer) -> None:
        super().__init__(go, services)
        self.record = record
        self.match = record.match
        self.clips = clips
        self.view = clips.view
        self.music = record.level.game
        self.resized()

    def resized(self) -> None:
        self.clips.cut(self.viewport)
        self.toys = board_toys(self.services, self.view, self.viewport)
        self.view.toys = self.toys

    def laid_out_for(self, viewport: Viewport) -> Scene:
        """With a view of its own, so that the running one is not disturbed."""
        twin = copy(self)
        twin.view = self.services.view_of(self.record)
        twin.clips = ClipPlayer(twin.view, self.services.preferences)
        twin.viewport = viewport
        twin.resized()
        return twin

    def draw(self, canvas: Canvas, hot: str) -> None:
        self.view.draw(canvas, hot)

    def warm_up(self, canvas: Canvas) -> None:
        self.view.warm_up(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.toys.draw_over(canvas)
        self.view.effects.draw(canvas)
        if self.view.advice:
            self.view.draw_advice(canvas, self.view.advice)

    def draw_on_top(self, canvas: Canvas) -> None:
        self.view.draw_on_top(canvas)

    @property
    def notice_area(self) -> FRect:
        return self.view.notice_area

    def speed_button(self) -> Target:
        """It shows the present speed, and a click changes to the next."""
        speed = self.services.settings.speed
        following = SPEEDS[(SPEEDS.index(speed) + 1) % len(SPEEDS)]
        target = bar_button(self.viewport, f"speed {speed}", partial(self.services.preferences.change, speed=following))
        target.key = "speed"
        return target


class GameScene(BoardScene):
    why_no_undo = spoken("The dice and the bag can't be undone.")

    def __init__(self, go: Router, services: Services, record: Record, controller: Controller) -> None:
        super().__init__(go, services, record, controller.clips)
        self.controller = controller
        self._judged: State | None = None
        """The last state that was checked for a dead end."""
        self._hopeless = False
        self._dead_end_told = False

    @abstractmethod
    def onward(self) -> Answer:
        """What the win screen suggests."""

    @property
    def busy(self) -> bool:
        return self.controller.busy

    @property
    def insists(self) -> bool:
        return self.controller.insists

    def hurry(self) -> None:
        self.controller.hurry()

    def update(self, seconds: float) -> None:
        self.update_toys(seconds)
        if self._has_just_become_hopeless():
            self._tell_of_the_dead_end(seconds)
            return
        self.controller.update(seconds)
        if self.controller.over:
            self.celebrate()

    def celebrate(self) -> None:
        self.go.to(routes.Win(self.record, self.onward()))

    def _has_just_become_hopeless(self) -> bool:
        """It is told only once, so whoever wants to play on is left in peace."""
        if self._dead_end_told:
            return False
        if self._judged is not self.match.state:
            self._judged = self.match.state
            self._hopeless = self.view.nobody_can_win
        return self._hopeless

    def _tell_of_the_dead_end(self, seconds: float) -> None:
        """Once the move that led there has been shown. Nobody moves meanwhile."""
        self.clips.update(seconds)
        if not self.clips.busy:
            self._dead_end_told = True
            play_on = Answer("play on", "icons/watch", spoken("Play on"), self.go.back)
            self.go.to(routes.Question("props/owl", NOBODY_CAN_WIN, [], [play_on, self.way_out()]))
            self.services.voice.interrupt(NOBODY_CAN_WIN)

    def way_out(self) -> Answer:
        """Of a game that nobody can win. It leads to the set-up, since a rematch might be just as hopeless."""
        set_up = routes.SetUp(self.record.level.game)
        return Answer("new game", "icons/play", spoken("New game"), partial(self.go.to, set_up))

    def targets(self) -> list[Target]:
        targets = self.view.targets()
        if move := self.controller.pointed_move:
            _point_at(move, targets)
        return targets + self.bar_buttons()

    def bar_buttons(self) -> list[Target]:
        controller = self.controller
        viewport = self.viewport
        undo = bar_button(viewport, "undo", self._undo if controller.undo_point is not None else None)
        undo.why_not = self.why_no_undo
        return [
            bar_button(viewport, "book", partial(self.go.to, routes.Book(self.record.level, self.match.setup.variant))),
            self.speed_button(),
            undo,
            bar_button(viewport, "redo", self._redo if controller.match.undone else None),
            bar_button(viewport, "hint", None if controller.busy else controller.hint),
        ]

    def _undo(self) -> None:
        self.controller.undo(self.viewport)
        self.go.dissolve()

    def _redo(self) -> None:
        self.controller.redo(self.viewport)
        self.go.dissolve()


def _point_at(move: Move, targets: list[Target]) -> None:
    """A move can have two targets, as the die rolls too. The hand prefers the button."""
    making_it = [target for target in targets if target.move == move]
    buttons = [target for target in making_it if target.paint]
    choice = next(iter(buttons or making_it), None)
    for target in targets:
        target.suggested = target is choice
