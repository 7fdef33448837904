"""The rules of both games behind one interface: pure, immutable, and with chance as a move.

The names in `__all__` are kept working from release to release; the modules below this one are not.
"""

from typing import TypeVar

from game.rules.chance import Chances
from game.rules.doodle import legal as _doodle_legal
from game.rules.doodle import start as _doodle_start
from game.rules.doodle.board import CLASSIC_RAMP, DoodleState, Ramp
from game.rules.doodle.design import Puzzle
from game.rules.events import Events
from game.rules.head_start import HeadStart
from game.rules.moves import Move, parse_move
from game.rules.quack import play as _quack
from game.rules.quack.board import CLASSIC_POND, Pond, QuackState
from game.rules.refusals import IllegalMove
from game.rules.setup import Setup

__all__ = [
    "CLASSIC_POND",
    "CLASSIC_RAMP",
    "HeadStart",
    "IllegalMove",
    "Move",
    "Pond",
    "Puzzle",
    "Ramp",
    "Setup",
    "State",
    "apply",
    "chances",
    "legal_moves",
    "parse_move",
    "start",
]

State = DoodleState | QuackState
"""A moment of a game. Every state has `turn`, `winner`, `chance` and `over`: won, or a puzzle lost."""

_S = TypeVar("_S", DoodleState, QuackState, State)


def start(setup: Setup) -> State:
    seats = range(setup.players)
    if isinstance(setup.board, Pond):
        return _quack.start(setup.board, setup.variant, setup.first, tuple(map(setup.frogs_of, seats)))
    return _doodle_start.start(setup.board, setup.variant, setup.first, tuple(map(setup.head_start, seats)))


def legal_moves(state: State) -> tuple[Move, ...]:
    """Every move that the player may make: none when chance is next or the game is over."""
    return _quack.legal_moves(state) if isinstance(state, QuackState) else _doodle_legal.legal_moves(state)


def chances(state: State) -> Chances:
    """What the dice or the bag may do, in a state whose `chance` is true."""
    if not state.chance:
        raise ValueError("neither the dice nor the bag come next")
    return state.pond.chances if isinstance(state, QuackState) else _doodle_legal.chances(state)


def apply(state: _S, move: Move) -> tuple[_S, Events]:
    """The state after a move, and what happened in order. Raises IllegalMove, which names the reason."""
    if isinstance(state, QuackState):
        return _quack.apply(state, move)
    import game.rules.doodle.play as doodle  # Its many events would hold up the menu's first frame.

    return doodle.apply(state, move)
