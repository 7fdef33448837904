"""Finds the move that the hand points at in a guided game. Unlike the owl it says nothing, so as not to nag."""

from game.rules import Move
from game.slices import Sliced, Thinking
from game.ui.play.view import View


class Guide:
    def __init__(self, view: View, thinking: Thinking[Move | None]) -> None:
        """For one position."""
        self._view = view
        self._thinking = Sliced(thinking)

    @property
    def move(self) -> Move | None:
        return self._thinking.result

    def update(self) -> None:
        if not self._thinking.done and (move := self._thinking.advance()):
            self._view.lead_to(move)
