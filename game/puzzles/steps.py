"""The steps of a puzzle that a search has to try. All that is left out is proved to be of no use."""

from collections.abc import Hashable
from functools import cache, lru_cache
from math import inf

from game.rules.doodle.board import DoodleState, Strip, Strips, columns_with, row_of
from game.rules.doodle.dice import Dice, sums
from game.rules.doodle.legal import legal_moves, without_traps
from game.rules.doodle.play import after
from game.rules.doodle.tiles import Tile
from game.rules.moves import ROLL, Move

MOST_STEPS = 50_000
"""A search gives up after listing so many, within a second or two. A count gives every computer the same answer."""

GIVING_UP = ("stop", "fall", "shield")
"""The verbs of the moves that end a puzzle's one turn, and so lose it."""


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
    """All that still matters of a moment of one puzzle, once the dice are rolled."""
    return _strips_in_play(state), state.doodlers, state.hands, state.unspent, state.bounce


def steps(state: DoodleState) -> list[Move]:
    """The moves that may lead to a win, in a state that is `rolled`."""
    if state.phase == "bumped":
        return []
    return [move for move in without_traps(state, legal_moves(state)) if _is_of_use(state, move)]


def removes_in_play(state: DoodleState) -> int:
    """The most that can still be used."""
    return state.unspent.count("remove") + sum("remove" in tile.rewards for tile in _tiles(state, state.strips))


def _strips_in_play(state: DoodleState) -> tuple[Strip, ...]:
    """Those below the Doodler matter only if a remove can bring them to the top. Any foe might give one."""
    from_here = state.strips[max(row_of(state.doodlers[state.turn]) - 1, 0) :]
    if "remove" in state.unspent or any(tile.rewards for tile in _tiles(state, from_here)):
        return state.strips
    return from_here


def _tiles(state: DoodleState, strips: Strips) -> list[Tile]:
    """Those that the player has, and those on the strips."""
    tiles = [*state.hands[state.turn], *(lying.tile for strip in strips for lying in strip.tiles)]
    return [*tiles, state.bounce] if state.bounce else tiles


def can_pay_for_the_climb(state: DoodleState) -> bool:
    """A winner lands on every strip above. At best, free jumps take the dearest, and dice pay for each other one."""
    above = state.strips[row_of(state.doodlers[state.turn]) :]
    free_jumps = len([tile for tile in _tiles(state, _strips_in_play(state)) if _leads_up(tile.arrows)])
    prices = sorted([_lowest_price(strip.cells, state.unspent) for strip in above], reverse=True)
    to_pay = prices[free_jumps:]
    return len(to_pay) <= state.numbered and sum(to_pay) <= max(sums(state.unspent), default=0)


@cache
def _leads_up(arrows: tuple[str, ...]) -> bool:
    return any(arrow.startswith("up") for arrow in arrows)


@lru_cache(maxsize=4096)
def _lowest_price(cells: tuple[int, ...], dice: Dice) -> float:
    return min((number for number in cells if number in sums(dice)), default=inf)


def _is_of_use(state: DoodleState, move: Move) -> bool:
    if move.verb == "shift":
        return _must_shift_now(state, move.row)
    if move.verb == "remove":
        return _must_remove_now(state, move.row)
    return move.verb != "again" and move.verb not in GIVING_UP  # Rolling again shows the same faces.


def _must_shift_now(state: DoodleState, row: int) -> bool:
    """A strip further up can be shifted later, unless it has a foe to shoot or bounces may lead there at once."""
    here = row_of(state.doodlers[state.turn])
    if row < here:
        return False
    if columns_with(state.strips[row - 1], "foe"):
        return True
    return _may_bounce_to(state, row)


def _must_remove_now(state: DoodleState, row: int) -> bool:
    """Likewise, unless it moves a foe, or another remove follows: their order matters."""
    moves_a_foe = any(lying.tile.effect == "foe" for strip in state.strips[row - 1 :] for lying in strip.tiles)
    return moves_a_foe or _may_bounce_to(state, row) or removes_in_play(state) > 1


def _may_bounce_to(state: DoodleState, row: int) -> bool:
    """Whether the next jump may end on that row, or beyond it."""
    between = state.strips[row_of(state.doodlers[state.turn]) : row - 1]
    return all(columns_with(strip, "bounce") for strip in between)
