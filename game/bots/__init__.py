"""The computer players. They see only the state, and choose among its legal moves."""

from collections.abc import Sequence
from random import Random

from game import rules
from game.bots.doodle import hard as doodle_hard
from game.bots.doodle import simple as doodle
from game.bots.doodle.odds import Odds, count_odds
from game.bots.memo import Memo
from game.bots.quack import simple as quack
from game.bots.quack.hard import study_pond
from game.players import COMPUTERS
from game.puzzles.solver import solve
from game.rules import Move, State
from game.rules.doodle.board import DoodleState
from game.rules.quack.board import QuackState
from game.slices import Thinking

KINDS = COMPUTERS
RANDOM = "random"
"""Picks any legal move: a yardstick for simulations, and no fun to play against."""


class Bots:
    """Every kind of computer player, with the tables worked out for the latest ramp and the latest pond."""

    def __init__(self) -> None:
        self._odds = Memo(count_odds, room=1)
        self._ponds = Memo(study_pond, room=1)

    def odds(self, state: DoodleState) -> Thinking[Odds]:
        most_dice = max(state.ramp.dice, *state.dice_each)
        return self._odds.get((most_dice, state.ramp.symbol_die))

    def think(self, kind: str, state: State, whim: int) -> Thinking[Move]:
        """The player's move. It depends on the arguments alone: `whim` settles whatever is left to mood."""
        if kind not in (*KINDS, RANDOM):
            raise ValueError(f"unknown computer player {kind!r}: choose from {', '.join((*KINDS, RANDOM))}")
        moves = rules.legal_moves(state)
        if not moves:
            raise ValueError("no player is to move")
        if len(moves) == 1:
            return moves[0]
        mood = Random(whim)
        if kind == RANDOM:
            return mood.choice(moves)
        if isinstance(state, QuackState):
            return (yield from self._on_the_pond(kind, state, mood))
        yield  # Listing the moves of a big hand is a slice of its own.
        return (yield from self._on_the_ramp(kind, state, moves, mood))

    def _on_the_pond(self, kind: str, state: QuackState, mood: Random) -> Thinking[Move]:
        if kind == "easy":
            return quack.easy(state, mood)
        if kind == "medium":
            return quack.medium(state)
        study = yield from self._ponds.get((state.pond, state.younger))
        return (yield from study.choose(state))

    def _on_the_ramp(self, kind: str, state: DoodleState, moves: Sequence[Move], mood: Random) -> Thinking[Move]:
        if state.ramp.puzzle:
            answer = yield from solve(state)
            if answer.moves:
                return answer.moves[0]
            return (yield from doodle.medium(state, moves, mood))  # No win is known, but the turn must end somehow.
        if kind == "easy":
            return doodle.easy(state, moves, mood)
        if kind == "medium":
            return (yield from doodle.medium(state, moves, mood))
        odds = yield from self.odds(state)
        return (yield from doodle_hard.choose(state, moves, odds, mood))
