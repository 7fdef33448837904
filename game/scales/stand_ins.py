"""The computer players as the scales play them. Where the hard one is too slow, something quicker stands in."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.bots.doodle import simple as doodle
from game.bots.quack import simple as quack
from game.bots.quack.hard import PondStudy, study_pond
from game.rules import HeadStart, Move, Ramp, Setup, State
from game.rules.quack.board import QuackState
from game.scales.ladders import can_give
from game.slices import Thinking

_WORTH_OF_HARD = ("rocket", "rocket")
"""On a ramp, the medium player with these in hand is about as strong as the hard one."""
_DUEL = 2
_MOST_FROGS_SOLVED = 26
"""With more players or frogs, the hard player's exact choices would use up the time for the games."""


class StandIns:
    def __init__(self, setup: Setup, kinds: Sequence[str]) -> None:
        self._board = setup.board
        self._kinds = kinds
        self._study: PondStudy | None = None
        self._slices = 0

    def equipped(self, kind: str, head_start: HeadStart) -> HeadStart:
        """What the seat starts with in a game of the scales."""
        if kind == "hard" and isinstance(self._board, Ramp) and can_give(self._board, "rocket"):
            return replace(head_start, holds=_WORTH_OF_HARD)
        return head_start

    def take_slices(self) -> int:
        """How many slices have gone into the hard player's tables since this was last asked."""
        slices = self._slices
        self._slices = 0
        return slices

    def think(self, state: State, moves: Sequence[Move], mood: Random) -> Thinking[Move]:
        kind = self._kinds[state.turn]
        if len(moves) == 1:
            return moves[0]
        if kind == "random":
            return mood.choice(moves)
        if not isinstance(state, QuackState):
            return doodle.easy(state, moves, mood) if kind == "easy" else (yield from doodle.medium(state, moves, mood))
        if kind == "hard":
            return (yield from self._counted(self._hard_at_the_pond(state)))
        return quack.easy(state, mood) if kind == "easy" else quack.medium(state)

    def _hard_at_the_pond(self, state: QuackState) -> Thinking[Move]:
        if self._study is None:
            self._study = yield from study_pond((state.pond, state.younger))
        if len(state.frogs) == _DUEL and sum(state.frogs) <= _MOST_FROGS_SOLVED:
            return (yield from self._study.choose(state))
        return (yield from self._study.choose_by_pace(state))

    def _counted(self, thinking: Thinking[Move]) -> Thinking[Move]:
        while True:
            try:
                next(thinking)
            except StopIteration as end:
                move: Move = end.value
                return move
            self._slices += 1
            yield
