"""A game being played: the same scene for both games, around each one's view."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.storage.record import Record
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import spoken
from game.ui.play.clip_player import ClipPlayer
from game.ui.play.controller import Controller
from game.ui.scenes import routes
from game.ui.scenes.bar import bar_button
from game.ui.scenes.base import BaseScene
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services


class BoardScene(BaseScene):
    """What playing and watching have in common."""

    def __init__(self, go: Router, services: Services, record: Record, clips: ClipPlayer) -> None:
        super().__init__(go, services)
        self.record = record
        self.match = record.match
        self.clips = clips
        self.view = clips.view
        self.ambience = f"ambience-{record.level.game}"
        self.resized()

    def resized(self) -> None:
        self.clips.cut(self.viewport)

    def draw(self, canvas: Canvas, hot: str) -> None:
        self.view.draw(canvas, hot)

    def warm_up(self, canvas: Canvas) -> None:
        self.view.warm_up(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.view.effects.draw(canvas)
        if self.view.advice:
            self.view.draw_advice(canvas, self.view.advice)

    @property
    def notice_area(self) -> FRect:
        return self.view.notice_area


class GameScene(BoardScene):
    def __init__(self, go: Router, services: Services, record: Record, controller: Controller) -> None:
        super().__init__(go, services, record, controller.clips)
        self.controller = controller

    @abstractmethod
    def onward(self) -> Answer:
        """What the win screen suggests."""

    @property
    def busy(self) -> bool:
        return self.controller.busy

    @property
    def insists(self) -> bool:
        return self.controller.pointed_move is not None

    def hurry(self) -> None:
        self.controller.hurry()

    def update(self, seconds: float) -> None:
        self.controller.update(seconds)
        if self.controller.over:
            self.go.to(routes.Win(self.record, self.onward()))

    def targets(self) -> list[Target]:
        targets, offer = self.view.targets(), self.view.offer
        for target in targets if offer.guidance else ():
            if target.move not in offer.moves:
                target.act, target.why_not = None, offer.guidance
        if move := self.controller.pointed_move:
            # A move can have two targets, as the die rolls too. The hand prefers the button.
            choice = max((t for t in targets if t.move == move), key=lambda t: t.paint is not None, default=None)
            for target in targets:
                target.suggested = target is choice
        return targets + self.bar_buttons()

    def bar_buttons(self) -> list[Target]:
        controller, viewport = self.controller, self.viewport
        undo = bar_button(viewport, "undo", self._undo if controller.undo_point is not None else None)
        undo.why_not = spoken("The dice and the bag can't be undone.")
        return [
            bar_button(viewport, "book", partial(self.go.to, routes.Book(self.record.level, self.match.setup.variant))),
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
