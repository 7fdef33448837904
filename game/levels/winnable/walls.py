"""Showing that a ramp cannot be won, even by a Doodler who is granted more than the rules allow.

It gets every roll that it wants and may fall onto any pad below. Once it can get at one tile, it has them all for ever.
"""

from collections.abc import Collection
from typing import NamedTuple

from game.levels.limits import PAD_NUMBERS
from game.levels.winnable.pads import HOP, SHIFTED, Pads, around, pads_up_to, tile_pad, walk
from game.rules import Ramp
from game.rules.doodle.board import bag_for, highest_sum
from game.rules.doodle.tiles import Tile

STEPS = 50
"""About what `block` costs."""


class _Powers(NamedTuple):
    highest_pad: int
    slack: int
    removes: bool


def block(ramp: Ramp, variant: str, players: int) -> bool:
    """Whether the top is out of reach when a game starts with the strips in this order."""
    tiles = set(bag_for(ramp, variant))
    for powers in (_powers(ramp, players, []), _powers(ramp, players, tiles)):
        if powers.removes:
            return block_every_order(ramp, variant, players)
        reached = _reach(ramp, powers)
        if reached[0]:
            return False
        if not _gets_a_tile(ramp, tiles, reached):
            break
    return True


def block_every_order(ramp: Ramp, variant: str, players: int) -> bool:
    """Strips only ever move to the top, so a winner has jumped onto each of them, and from one to the next."""
    tiles = set(bag_for(ramp, variant))
    payable = [pads_up_to(cells, highest_sum(ramp, players)) for cells in ramp.strips]
    powers = _powers(ramp, players, tiles if _gets_a_tile(ramp, tiles, payable) else [])
    if not all(pads_up_to(cells, powers.highest_pad) for cells in ramp.strips):
        return True
    joined, *apart = (pads_up_to(cells, PAD_NUMBERS[-1]) for cells in ramp.strips)
    while near := [pads for pads in apart if pads & around(joined, HOP + powers.slack)]:
        apart = [pads for pads in apart if pads not in near]
        for pads in near:
            joined |= pads
    return bool(apart)


def _powers(ramp: Ramp, players: int, tiles: Collection[Tile]) -> _Powers:
    symbols = {*ramp.symbol_die, *(reward for tile in tiles for reward in tile.rewards)}
    highest_pad = PAD_NUMBERS[-1] if any(tile.arrows for tile in tiles) else highest_sum(ramp, players)
    return _Powers(highest_pad, SHIFTED if "shift" in symbols else 0, "remove" in symbols)


def _gets_a_tile(ramp: Ramp, tiles: Collection[Tile], reached: list[Pads]) -> bool:
    """By landing on it, or by a shot from any pad."""
    if any(tile.effect == "foe" for tile in tiles):
        return any(reached)
    return any(pads & tile_pad(cells) for pads, cells in zip(reached, ramp.strips, strict=True))


def _reach(ramp: Ramp, powers: _Powers) -> list[Pads]:
    """The pads on which a Doodler might ever stand, by strip from the top."""
    pads = [pads_up_to(cells, PAD_NUMBERS[-1]) for cells in ramp.strips]
    usable = [pads_up_to(cells, powers.highest_pad) for cells in ramp.strips]
    reached = [0] * (len(pads) - 1) + [usable[-1]]
    before = None
    while reached != before:
        before = list(reached)
        above = 0
        for strip in range(1, len(pads)):
            reached[strip] = walk(reached[strip] | around(above, powers.slack) & pads[strip], usable[strip])
            above |= reached[strip]
        for strip in reversed(range(len(pads) - 1)):
            landed = around(reached[strip + 1], HOP + powers.slack) & usable[strip]
            reached[strip] = walk(reached[strip] | landed, usable[strip])
    return reached
