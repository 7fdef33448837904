"""The computer players. They see only the state, and choose among its legal moves."""

from random import Random

from game import rules
from game.bots.doodle import hard as doodle_hard
from game.bots.doodle import simple as doodle
from game.bots.doodle.odds import Odds, count_odds
from game.bots.memo import Memo
from game.bots.quack import simple as quack
from game.bots.quack.hard import study_pond
from game.puzzles.solver import solve
from game.rules import Move, State
from game.rules.doodle.board import DoodleState
from game.rules.quack.board import QuackState
from game.slices import Thinking

KINDS = ("easy", "medium", "hard")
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
            if kind == "hard":
                study = yield from self._ponds.get((state.pond, state.younger))
                return (yield from study.choose(state))
            return quack.easy(state, mood) if kind == "easy" else quack.medium(state)
        yield  # Listing the moves of a big hand is a slice of its own.
        if state.ramp.puzzle:
            answer = yield from solve(state)
            return answer.moves[0] if answer.moves else (yield from doodle.medium(state, moves, mood))
        if kind == "hard":
            odds = yield from self.odds(state)
            return (yield from doodle_hard.choose(state, moves, odds, mood))
        return doodle.easy(state, moves, mood) if kind == "easy" else (yield from doodle.medium(state, moves, mood))
