"""A puzzle on the ramp: the dice lie in rows until they are spent, and there is no Roll or Stop."""

from collections import Counter

from pygame import Vector2

from game.bots.coach import Advice
from game.puzzles.solver import Answer, solve
from game.rules.events import Event, Rolled, TurnBegan
from game.slices import Thinking
from game.ui.doodle.captions import OWL, Caption
from game.ui.doodle.pictograms import Card, DieFace, Icon, Pictogram
from game.ui.doodle.view import DoodleView
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.timeline import Clip
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import Viewport, spread
from game.ui.play.puzzle import GOAL, SOLVED, PuzzleView

_TRY_THIS = spoken("Try this!")
_BUTTONS_OF_A_RACE = ("roll", "stop")


class RampPuzzleView(DoodleView, PuzzleView):
    def solving(self) -> Thinking[Answer]:
        return solve(self.state)

    @property
    def asks_for_dice(self) -> bool:
        return self.picker.asked is not None and not self.picker.picked

    def rebuild(self, viewport: Viewport) -> None:
        """Each die has a place of its own, to which an undo brings it back."""
        super().rebuild(viewport)
        assert self.state.ramp.puzzle
        shown = self.shown
        faces = self.state.ramp.puzzle.roll
        unspent = Counter(self.state.unspent)
        shown.spent = []
        for die, face, place in zip(shown.dice, faces, spread(len(faces), self.layout.felt, 0), strict=True):
            die.face = face
            if unspent[face]:
                unspent[face] -= 1
                die.at = Vector2(place.center)
                die.zoom = 1
            else:
                die.at = self.layout.spent_spot(len(shown.spent))
                die.zoom = self.layout.spent_zoom
                shown.spent.append(die)
        self._keep_the_dice_bright()

    def _keep_the_dice_bright(self) -> None:
        """In a race, dice fade until they are rolled again."""
        for die in self.shown.dice:
            die.alpha = 1

    def clip(self, event: Event) -> Clip:
        if isinstance(event, Rolled | TurnBegan):
            self.shown.roll_is_open = True
            return
        for beat in super().clip(event):
            self._keep_the_dice_bright()
            yield beat
        self._keep_the_dice_bright()

    def take_advice(self, advice: Advice) -> None:
        self.lead_to(advice.move)
        self.advice = advice
        self.feedback.notices.clear()
        self.feedback.voice.interrupt(_TRY_THIS)

    def targets(self) -> list[Target]:
        return [target for target in super().targets() if target.key not in _BUTTONS_OF_A_RACE]

    def caption(self, hot: str = "") -> Caption | None:
        if self.advice:
            return Caption((OWL,), _TRY_THIS, self._cost_of(self.advice))
        if self.dead_end and not (self.table.aids.ghost or self.picker.asked):
            return Caption((OWL,), self.dead_end)
        if self.shown.ramp.crowned is not None:
            return Caption((Icon("icons/puzzle"),), SOLVED, loud=True)
        has_news = self.table.aids.remark or self.shown.caption_seconds > 0
        if has_news:
            return super().caption(hot)
        if self.level.about:
            return Caption((OWL,), Line(self.level.about))
        return Caption((Icon("icons/puzzle"),), GOAL)

    def _cost_of(self, advice: Advice) -> tuple[Pictogram, ...]:
        move = advice.move
        if move.tile:
            return (Card(self.state.ramp.tile_named(move.tile)),)
        return tuple(DieFace(self.state.roll[index]) for index in self.picker.dice_for(move))
