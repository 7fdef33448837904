"""What a Doodle Jump player may do, and what the dice and the bag may do."""

from collections.abc import Sequence
from functools import cache

from game.rules.chance import Chances
from game.rules.doodle.board import DoodleState, in_reach, is_trap, number_at
from game.rules.doodle.dice import VALUE, roll_chances, sums
from game.rules.moves import FALL, LEFT, RIGHT, ROLL, STAY, STOP, Cell, Move


def chances(state: DoodleState) -> Chances:
    if state.turning:
        kind = state.turning.kind
        return Chances((Move("turn", tile=tile.name), 1) for tile in state.unturned if tile.kind == kind)
    if state.draws:
        return Chances((Move("draw", tile=tile.name), 1) for tile in state.bag)
    if state.ramp.puzzle:
        return Chances([(Move("dice", dice=state.unspent), 1)])
    return roll_chances(state.numbered, state.ramp.symbol_die if state.symbol else ())


def legal_moves(state: DoodleState) -> tuple[Move, ...]:
    if state.winner is not None or state.chance:
        return ()
    place = state.doodlers[state.turn]
    if state.bounce:
        return (*(Move("bounce", cell) for cell in in_reach(state, state.bounce.arrows)), STAY)
    match state.phase:
        case "lost":
            return ()
        case "bumped":
            return (FALL, *_shields(state))
        case "opening":
            moves = [ROLL]
        case "choosing":
            moves = [ROLL, STOP] if state.numbered or state.symbol else [STOP]
        case _:
            moves = _dice_actions(state)
            if all(move.verb == "jump" and is_trap(state.strips, place, move.cell) for move in moves):
                moves += [FALL, *_shields(state)]
    return (*moves, *_tile_moves(state)) if state.hands[state.turn] else tuple(moves)


def without_traps(state: DoodleState, moves: Sequence[Move]) -> list[Move]:
    """The rules offer a fall whenever only traps are left, so some move always remains."""
    place = state.doodlers[state.turn]
    return [
        move for move in moves if move.verb not in ("jump", "bounce") or not is_trap(state.strips, place, move.cell)
    ]


def foes_above(state: DoodleState) -> list[tuple[Cell, int]]:
    """The UFOs and monsters in the player's line of fire, each with its distance in rows."""
    place = state.doodlers[state.turn]
    if place is None:
        return []
    row, column = place
    return [
        ((row + distance, column), distance)
        for distance, strip in enumerate(state.strips[row:], 1)
        for lying in strip.tiles
        if lying.tile.effect == "foe" and strip.column_of(lying.pad) == column
    ]


def symbol_moves(state: DoodleState, symbol: str, tile: str = "") -> list[Move]:
    """What a shift, remove or again can do, whether the symbol die shows it or a tile gives it."""
    if symbol == "shift":
        rows = enumerate(state.strips, 1)
        return [move for row, strip in rows for move in _shifts(row, strip.offset, tile)]
    if symbol == "remove":
        occupied = {place[0] for place in state.doodlers if place}
        return [Move("remove", row=row, tile=tile) for row in range(1, len(state.strips)) if row not in occupied]
    return [Move("again", tile=tile)] if symbol == "again" and state.roll else []


@cache
def _shifts(row: int, offset: int, tile: str) -> list[Move]:
    return [Move("shift", row=row, step=step, tile=tile) for step in (LEFT, RIGHT) if step != offset]


def _dice_actions(state: DoodleState) -> list[Move]:
    payable = sums(state.roll)
    moves = [
        Move("jump", cell, dice) for cell in in_reach(state) for dice in payable.get(number_at(state.strips, cell), ())
    ]
    for cell, distance in foes_above(state):
        moves += [Move("shoot", cell, (face,)) for face in dict.fromkeys(state.roll) if VALUE.get(face) == distance]
    if state.symbol:
        moves += symbol_moves(state, str(state.roll[-1]))
    return moves


def _tile_moves(state: DoodleState) -> list[Move]:
    moves: list[Move] = []
    for name, tile in {tile.name: tile for tile in state.hands[state.turn]}.items():
        if tile.effect == "fly":
            moves += [Move("jump", cell, tile=name) for cell in in_reach(state, tile.arrows)]
        elif tile.effect == "foe":
            moves += [move for reward in tile.rewards for move in symbol_moves(state, reward, name)]
    return moves


def _shields(state: DoodleState) -> list[Move]:
    if state.doodlers[state.turn] is None:
        return []
    names = dict.fromkeys(tile.name for tile in state.hands[state.turn] if tile.effect == "shield")
    return [Move("shield", tile=name) for name in names]
