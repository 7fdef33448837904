"""A game being played: the same scene for both games, around each one's view."""

from functools import partial

from pygame import FRect

from game.storage.record import Record
from game.ui.app.navigator import Navigator
from game.ui.kit.controls.bar import bar_button
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.scene import Scene
from game.ui.kit.text.words import spoken
from game.ui.play.clip_player import ClipPlayer
from game.ui.play.controller import Controller
from game.ui.play.lesson import Lesson
from game.ui.scenes.dialogs import Answer


class BoardScene(Scene):
    """What playing and watching have in common."""

    def __init__(self, go: Navigator, clips: ClipPlayer) -> None:
        super().__init__(go)
        self.clips, self.view = clips, clips.view
        self.ambience = f"ambience-{self.view.level.game}"
        self.resized()

    def resized(self) -> None:
        self.clips.cut(self.viewport)

    def draw(self, canvas: Canvas, hot: str) -> None:
        self.view.draw(canvas, hot)

    def draw_over(self, canvas: Canvas) -> None:
        self.view.effects.draw(canvas)
        if self.view.advice:
            self.view.draw_advice(canvas, self.view.advice)

    @property
    def notice_area(self) -> FRect:
        return self.view.notice_area


class GameScene(BoardScene):
    def __init__(self, go: Navigator, controller: Controller, onward: Answer) -> None:
        """`onward` is what the win screen suggests."""
        super().__init__(go, controller.clips)
        self.controller, self._onward = controller, onward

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
            self.go.won(Record(self.view.level, self.view.match), self._onward)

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
        return targets + self._bar()

    def _bar(self) -> list[Target]:
        controller, viewport = self.controller, self.viewport
        if isinstance(controller, Lesson):
            return []
        undo = bar_button(viewport, "undo", self._undo if controller.undo_point is not None else None)
        undo.why_not = spoken("The dice and the bag can't be undone.")
        return [
            bar_button(viewport, "book", partial(self.go.book, self.view.level, controller.match.setup.variant)),
            undo,
            bar_button(viewport, "redo", self._redo if controller.match.undone else None),
            bar_button(viewport, "hint", None if controller.busy else controller.hint),
        ]

    def _undo(self) -> None:
        self.controller.undo(self.viewport)
        self.go.stage.dissolve()

    def _redo(self) -> None:
        self.controller.redo(self.viewport)
        self.go.stage.dissolve()
