"""The steps of a puzzle that a search has to try. All that is left out is proved to be of no use."""

from collections.abc import Hashable

from game.rules.doodle.board import DoodleState, columns_with, row_of, rows_to_climb
from game.rules.doodle.legal import legal_moves, without_traps
from game.rules.doodle.play import after
from game.rules.moves import ROLL, Move

MOST_STEPS = 40_000
"""A search gives up after trying so many, which takes about a second. A count gives every computer the same answer."""
STEPS_IN_A_SLICE = 25

_GIVING_UP = ("stop", "fall", "shield")


def rolling(state: DoodleState) -> tuple[Move, ...]:
    """The moves that put the unspent dice on the table, if they can be. That rules out no win, so it is always done."""
    if state.winner is not None or state.bounce or not state.unspent:
        return ()
    dice = Move("dice", dice=state.unspent)
    if state.phase == "rolling":
        return (dice,)
    return (ROLL, dice) if state.phase in ("opening", "choosing") else ()


def rolled(state: DoodleState) -> DoodleState:
    moves = rolling(state)
    return after(state, *moves) if moves else state


def position(state: DoodleState) -> Hashable:
    """All that differs between two moments of one puzzle, once the dice are rolled."""
    return state.strips, state.doodlers, state.hands, state.unspent, state.bounce


def steps(state: DoodleState) -> list[Move]:
    """The moves that may lead to a win, in a state that is `rolled`."""
    if state.phase == "bumped" or _most_climbs(state) < rows_to_climb(state):
        return []
    return [move for move in without_traps(state, legal_moves(state)) if _is_of_use(state, move)]


def _most_climbs(state: DoodleState) -> int:
    """Each row takes a numbered die, or a tile that gives a free jump."""
    tiles = [*state.hands[state.turn], *(lying.tile for strip in state.strips for lying in strip.tiles)]
    if state.bounce:
        tiles.append(state.bounce)
    return state.numbered + len([tile for tile in tiles if tile.arrows])


def _is_of_use(state: DoodleState, move: Move) -> bool:
    if move.verb == "shift":
        return _must_shift_now(state, move.row)
    return move.verb != "again" and move.verb not in _GIVING_UP  # Rolling again shows the same faces.


def _must_shift_now(state: DoodleState, row: int) -> bool:
    """A strip further up can be shifted later, unless it has a foe to shoot or bounces may lead there at once."""
    here = row_of(state.doodlers[state.turn])
    if row < here:
        return False
    if columns_with(state.strips[row - 1], "foe"):
        return True
    return all(columns_with(strip, "bounce") for strip in state.strips[here : row - 1])
