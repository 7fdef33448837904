"""Playing a puzzle: the dice are never thrown, undo is free, and the solver looks on."""

from abc import abstractmethod

from game import rules
from game.bots.coach import Advice
from game.puzzles.solver import Answer
from game.puzzles.steps import GIVING_UP
from game.rules import Move
from game.slices import Sliced, Thinking
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import Viewport
from game.ui.play.controller import Controller
from game.ui.play.view import NO_OFFER, Offer, View

GOAL = spoken("Reach the top with these dice!")
# Translators: about a puzzle.
SOLVED = spoken("Solved!")
DEAD_END = spoken("This way doesn't lead to the top. Go back and try another!")
NO_SOLUTION = spoken("This puzzle can't be solved.")

"""These end the turn, and so the puzzle. Undo takes their place."""


class PuzzleView(View):
    dead_end: Line | None = None
    """What is said while no way leads on from here."""

    @property
    @abstractmethod
    def asks_for_dice(self) -> bool:
        """A pad has been chosen, but none of the dice that are to pay for it."""

    @abstractmethod
    def solving(self) -> Thinking[Answer]:
        """From where the match stands."""


class PuzzleController(Controller):
    view: PuzzleView
    _solving: Sliced[Answer] | None = None
    _wants_a_hint = False

    @property
    def over(self) -> bool:
        """A lost puzzle stays open, to be undone."""
        return super().over and self.match.state.winner is not None

    @property
    def busy(self) -> bool:
        if self.match.state.over:
            return self.clips.busy or self.match.state.winner is not None
        return self.view.offer is NO_OFFER

    @property
    def insists(self) -> bool:
        is_stuck = (self._wants_a_hint or self.guided) and self.view.dead_end is not None
        return super().insists or is_stuck or self.view.asks_for_dice

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.busy:
            return
        self._solving = self._solving or Sliced(self.view.solving())
        answer = self._solving.advance()
        if answer is None:
            return
        if answer.verdict == "dead end":
            self._notice_the_dead_end()
        elif self._wants_a_hint:
            self._wants_a_hint = False
            self._give_a_step(answer)

    def _good_move(self) -> Thinking[Advice | None]:
        answer = yield from self.view.solving()
        return Advice(answer.steps[0]) if answer.steps else None

    def _notice_the_dead_end(self) -> None:
        if self.view.dead_end is None:
            self.view.dead_end = NO_SOLUTION if self.undo_point is None else DEAD_END
            self.feedback.speaker.play("toy/hmm")
            self.feedback.voice.interrupt(self.view.dead_end)

    def _give_a_step(self, answer: Answer) -> None:
        if answer.steps:
            self.feedback.speaker.play("hint")
            self.view.take_advice(Advice(answer.steps[0]))
        else:
            self.feedback.tell(spoken("This one is too hard, even for me!"), "props/owl")

    def hint(self) -> None:
        """Asking again puts the step away."""
        self._wants_a_hint = self.view.advice is None
        self.view.advice = None
        if self.view.dead_end:
            self.feedback.voice.interrupt(self.view.dead_end)

    def start_again(self, viewport: Viewport) -> None:
        while (length := self.undo_point) is not None:
            self.match.rewind(length)
        self._jumped(viewport)

    def _forget(self) -> None:
        super()._forget()
        self._solving = None
        self._wants_a_hint = False
        self.view.dead_end = None

    def _ask_person(self) -> None:
        moves = tuple(move for move in rules.legal_moves(self.match.state) if move.verb not in GIVING_UP)
        self.view.present(Offer(moves, self.commit))

    def _computer_move(self) -> Move | None:
        return self.match.made_unasked(self.match.state) or super()._computer_move()
