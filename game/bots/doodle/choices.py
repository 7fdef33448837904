"""What the medium and the hard player have in common when they look over their moves."""

from collections.abc import Iterable

from game.rules.doodle.board import DoodleState
from game.rules.moves import Move

RESTLESSNESS = 0.25
"""How often a player in a dead end tries just anything. The way out may take several moves that each look useless."""


def distinct(state: DoodleState, moves: Iterable[Move]) -> list[Move]:
    """One of each set of moves that come to the same: with as many dice, or with the least useful tile that does it."""
    uses = {tile.name: len(tile.arrows) + len(tile.rewards) for tile in state.hands[state.turn]}
    kept: dict[object, Move] = {}
    for move in moves:
        with_symbol = bool(move.dice) and isinstance(move.dice[-1], str)
        effect = (move.verb, move.cell, move.row, move.step, len(move.dice), with_symbol, bool(move.tile))
        if effect not in kept or (move.tile and uses[move.tile] < uses[kept[effect].tile]):
            kept[effect] = move
    return list(kept.values())
