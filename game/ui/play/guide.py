"""Finds the move that the hand points at in a guided game. Unlike the owl it says nothing, so as not to nag."""

from game.bots.coach import Advice
from game.rules import Move
from game.slices import Sliced, Thinking
from game.ui.play.view import View

_PATIENCE = 2.5
"""The seconds that a player has to try something else, before the move is made ready again."""


class Guide:
    def __init__(self, view: View, thinking: Thinking[Advice | None]) -> None:
        """For one position."""
        self._view = view
        self._thinking = Sliced(thinking)
        self._within_reach: list[object] = []
        self._waited = 0.0

    @property
    def move(self) -> Move | None:
        advice = self._thinking.result
        return advice.move if advice else None

    def update(self, seconds: float) -> None:
        if not self._thinking.done:
            if advice := self._thinking.advance():
                self._view.take_guidance(advice)
        elif self._thinking.result and self._has_lost_the_way(seconds):
            self._view.take_guidance(self._thinking.result)

    def _has_lost_the_way(self, seconds: float) -> bool:
        """Picking other dice can leave the hand with nothing to point at."""
        within_reach = [target.move for target in self._view.targets()]
        is_trying = within_reach != self._within_reach
        self._within_reach = within_reach
        self._waited = 0 if is_trying or self.move in within_reach else self._waited + seconds
        return self._waited > _PATIENCE
