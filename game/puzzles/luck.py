"""How often a puzzle is won by a player who doesn't think."""

from collections.abc import Hashable

from game.puzzles.steps import GIVING_UP
from game.rules.doodle.board import DoodleState
from game.rules.doodle.legal import chances, legal_moves
from game.rules.doodle.play import after
from game.slices import Thinking


def random_win_chance(state: DoodleState, gives_up: bool = False) -> Thinking[float]:
    """The exact chance of a win if every legal move is as likely as any other.

    Unless the player `gives_up`, it never stops or falls while it has another move. That is how a child clicks about,
    and it wins more often than the `random` computer player, which does give up.
    """
    return _chance(state, gives_up, {})


def _chance(state: DoodleState, gives_up: bool, known: dict[Hashable, float]) -> Thinking[float]:
    """Every move but a roll uses up a die or a tile, so no position comes round again."""
    if state.over:
        return float(state.winner is not None)
    if state.chance:
        (only_roll,) = chances(state).ways
        state = after(state, only_roll)
    key = state.strips, state.doodlers, state.hands, state.unspent, state.bounce, state.phase
    if key not in known:
        yield
        moves = [move for move in legal_moves(state) if gives_up or move.verb not in GIVING_UP]
        total = 0.0
        for move in moves:
            total += yield from _chance(after(state, move), gives_up, known)
        known[key] = total / len(moves) if moves else 0.0
    return known[key]
