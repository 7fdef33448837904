"""Finds the move that the hand points at in a guided game. Unlike the owl it says nothing, so as not to nag."""

from game.bots.coach import Advice
from game.rules import Move
from game.slices import Sliced, Thinking
from game.ui.play.view import View


class Guide:
    def __init__(self, view: View, thinking: Thinking[Advice | None]) -> None:
        """For one position."""
        self._view = view
        self._thinking = Sliced(thinking)

    @property
    def move(self) -> Move | None:
        advice = self._thinking.result
        return advice.move if advice else None

    def update(self) -> None:
        if not self._thinking.done and (advice := self._thinking.advance()):
            self._view.take_guidance(advice)
