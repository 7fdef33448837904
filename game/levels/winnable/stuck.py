"""Showing that a game in progress can no longer be won, even by Doodlers who are granted more than the rules allow.

They get every roll that they want, share all their tiles, and are never in each other's way. So a game is never
called lost while it can be won, but a few lost ones go unnoticed.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.doodle.board import DoodleState, Place, highest_roll, is_top, number_at, row_of, tile_at
from game.rules.doodle.tiles import ARROWS, REWARDS, Tile
from game.rules.moves import Cell

_SHIFT_SLACK = 2
"""How far shifts can move one strip against another."""


class _Powers(NamedTuple):
    highest_sum: int
    shifts: bool
    removes: bool
    free_jumps: int
    arrows: frozenset[tuple[int, int]]
    """The rows and columns by which a free jump may lead."""


def nobody_can_win(state: DoodleState) -> bool:
    if state.winner is not None:
        return False
    if state.over:
        return True
    tiles = [tile for hand in state.hands for tile in hand]
    tiles += [tile for tile in (state.bounce, state.turning) if tile]
    lying = {cell: tile for cell in _pads(state) if (tile := tile_at(state.strips, cell))}
    bag = list(state.bag)
    while True:
        powers = _powers(state, tiles)
        if powers.removes:
            reached = _reached_in_any_order(state, powers)
            wins = _wins_in_some_order(state, powers)
        else:
            reached = _reached(state, powers)
            wins = any(is_top(state.strips, row) for row, _ in reached)
        if wins:
            return False
        # A UFO or monster can be shot from afar.
        taken = [cell for cell, tile in lying.items() if cell in reached or (reached and tile.effect == "foe")]
        if not taken and not (state.draws and bag):
            return True
        tiles += [lying.pop(cell) for cell in taken] + bag
        bag = []


def _powers(state: DoodleState, tiles: Sequence[Tile]) -> _Powers:
    """A tile that does not show its arrows or rewards is granted them all."""
    carriers = [tile for tile in tiles if tile.effect in ("bounce", "fly")]
    foes = [tile for tile in tiles if tile.effect == "foe"]
    symbols = {*state.ramp.symbol_die, *(reward for foe in foes for reward in foe.rewards or REWARDS)}
    return _Powers(
        highest_sum=highest_roll(state.ramp, max(state.dice_each)),
        shifts="shift" in symbols,
        removes="remove" in symbols,
        free_jumps=len(carriers),
        arrows=frozenset(ARROWS[arrow] for tile in carriers for arrow in tile.arrows or ARROWS),
    )


def _pads(state: DoodleState) -> Iterator[Cell]:
    """Those on which a Doodler can stand. A black hole stays for the whole game."""
    for row, strip in enumerate(state.strips, 1):
        for column, number in enumerate(strip.cells, 1 + strip.offset):
            tile = tile_at(state.strips, (row, column))
            if number and not (tile and tile.effect == "swallow"):
                yield row, column


def _reached(state: DoodleState, powers: _Powers) -> set[Cell]:
    """The pads that can be reached with no more free jumps than there are. It stops at the top row."""
    pads = list(_pads(state))
    free_jumps_needed: dict[Place, int] = dict.fromkeys((None, *state.doodlers), 0)
    waiting = list(free_jumps_needed)
    while waiting:
        place = waiting.pop()
        if is_top(state.strips, row_of(place)):
            break
        for pad in pads:
            cost = _cost(state, powers, place, pad)
            if cost is None:
                continue
            needed = free_jumps_needed[place] + cost
            if needed < free_jumps_needed.get(pad, powers.free_jumps + 1):
                free_jumps_needed[pad] = needed
                waiting.append(pad)
    return {place for place in free_jumps_needed if place}


def _cost(state: DoodleState, powers: _Powers, place: Place, pad: Cell) -> int | None:
    """The free jumps that one step takes: none or one. None if there is no such step."""
    rise = pad[0] - row_of(place)
    if rise > 1:
        return None
    ways = set(ARROWS.values())
    if place:
        columns = _columns_apart(state, powers, place, pad)
        if rise < 0:
            return 0 if 0 in columns else None
        ways &= {(rise, across) for across in columns}
    else:
        ways = {way for way in ways if way[0]}
    if ways and number_at(state.strips, pad) <= powers.highest_sum:
        return 0
    return 1 if ways & powers.arrows else None


def _columns_apart(state: DoodleState, powers: _Powers, start: Cell, end: Cell) -> Sequence[int]:
    """Every distance across that the two pads may come to have."""
    if start[0] == end[0] or not powers.shifts:
        return [end[1] - start[1]]
    centred = _centred(state, end) - _centred(state, start)
    return range(centred - _SHIFT_SLACK, centred + _SHIFT_SLACK + 1)


def _centred(state: DoodleState, cell: Cell) -> int:
    return cell[1] - state.strips[cell[0] - 1].offset


def _reached_in_any_order(state: DoodleState, powers: _Powers) -> set[Cell]:
    """With removes, any strip may come to lie lowest."""
    pads = {pad for pad in _pads(state) if powers.free_jumps or number_at(state.strips, pad) <= powers.highest_sum}
    return pads | {place for place in state.doodlers if place}


def _wins_in_some_order(state: DoodleState, powers: _Powers) -> bool:
    """Strips only ever move to the top, so a winner has yet to land on every strip that is above it now."""
    highest = max(map(row_of, state.doodlers))
    ahead = set(range(highest + 1, len(state.strips) + 1))
    pads = list(_pads(state))
    payable = {pad[0] for pad in pads if number_at(state.strips, pad) <= powers.highest_sum}
    to_cross = ahead | {max(1, highest)}
    return len(ahead - payable) <= powers.free_jumps and to_cross <= _joined_to_the_top(state, powers, pads)


def _joined_to_the_top(state: DoodleState, powers: _Powers, pads: Sequence[Cell]) -> set[int]:
    """The rows between which jumps could lead, in some order of the strips. A removed strip comes back centred."""
    span = 1 + _SHIFT_SLACK if powers.shifts else 1
    columns: dict[int, set[int]] = {}
    for pad in pads:
        columns.setdefault(pad[0], set()).update((pad[1], _centred(state, pad)))
    joined = {len(state.strips)} & columns.keys()
    while True:
        near = {column + across for row in joined for column in columns[row] for across in range(-span, span + 1)}
        more = {row for row in columns.keys() - joined if columns[row] & near}
        if not more:
            return joined
        joined |= more
