"""Showing that a ramp can be won: one Doodler climbs, a jump a turn, while the others wait on the ground.

Nobody may pass, so waiting takes an excuse. A shift is one: of three strips, one never matters to the climber.
Without shifts, the others need a roll that pays for no pad of row 1. While all are still on the ground, removes can
put the strips in any order. Power tiles are never in the way, since none has to be used, and nor is a placed UFO
or monster, which can be shot. Shifts undo a strip's offset, and so does removing it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.levels.winnable.pads import (
    HOP,
    SHIFTED,
    Order,
    Pads,
    Work,
    jump,
    pads_up_to,
    tile_pad,
)
from game.rules import Ramp
from game.rules.doodle.board import GAP, Strip, columns_with, highest_sum, lay_out, numbered_dice
from game.rules.doodle.dice import PIPS, VALUE
from game.rules.doodle.start import STRIPS_PER_DRAW


class _Ladder(NamedTuple):
    usable: Sequence[Pads]
    first: Sequence[Pads]
    """What is usable of each strip if it lies in row 1: nothing, if the others could not wait below it."""
    columns: int

    def step(self, standing: Pads | None, strip: int) -> Pads:
        return self.first[strip] if standing is None else jump(standing, self.usable[strip], self.columns)


def doubtful_order(ramp: Ramp, variant: str, players: int, shuffled: bool) -> Work[Order | None]:
    """An order in which a game may start and for which no such climb exists. None if there is no such order."""
    ladder = _ladder(ramp, variant, players, centred="shift" in ramp.symbol_die)
    written = tuple(range(len(ramp.strips)))
    standing = None
    for strip in reversed(written):
        standing = ladder.step(standing, strip)
    if "remove" in ramp.symbol_die:
        if standing and not (shuffled and ramp.offsets):
            return None
        ladder = _ladder(ramp, variant, players, centred=True)
        if all(ladder.usable) and (yield from _find_order(ladder, climbable=True)):
            return None
        return written
    if not standing:
        return written
    if not shuffled or _any_order_works(ladder):
        return None
    return (yield from _find_order(ladder, climbable=False))


def _ladder(ramp: Ramp, variant: str, players: int, centred: bool) -> _Ladder:
    most = highest_sum(ramp, players)
    strips = [_cells_to_stand_on(strip, centred) for strip in reversed(lay_out(ramp))]
    usable = [pads_up_to(cells, most) for cells in strips]
    if variant == "expert" and _must_draw_expert_tiles(ramp):
        usable = [pads & ~tile_pad(cells) for pads, cells in zip(usable, strips, strict=True)]
    if "shift" in ramp.symbol_die:
        return _Ladder(usable, usable, HOP + SHIFTED)
    first = [pads if _can_fail(ramp, players, cells) else 0 for pads, cells in zip(usable, strips, strict=True)]
    return _Ladder(usable, first, HOP)


def _cells_to_stand_on(strip: Strip, centred: bool) -> tuple[int, ...]:
    """By column, from 0. A pad with a black hole is as good as a gap."""
    holes = columns_with(strip, "swallow")
    cells = [GAP if strip.column_of(pad) in holes else number for pad, number in enumerate(strip.cells)]
    first_column = 1 if centred else strip.column_of(0)
    return (*[GAP] * first_column, *cells)


def _must_draw_expert_tiles(ramp: Ramp) -> bool:
    """Whether the power tiles may run out: the set-up draws some, and the climber one more for each row but the top.

    Each placed tile may bring a draw too.
    """
    draws = len(ramp.strips) // STRIPS_PER_DRAW + len(ramp.strips) - 1 + sum(map(len, ramp.placed))
    power = sum(tile.count for tile in ramp.tiles if not tile.expert)
    return power < draws and any(tile.count for tile in ramp.tiles if tile.expert)


def _can_fail(ramp: Ramp, players: int, cells: Sequence[int]) -> bool:
    """Whether some roll of equal dice pays for none of the cells. An `again` gets rid of the symbol die first."""
    dice = numbered_dice(ramp, players)
    extras = {VALUE.get(face, 0) for face in ramp.symbol_die if face in VALUE or face == "again"}
    pads = set(filter(None, cells))
    return any(
        pads.isdisjoint(pips * used + more for used in range(dice + 1) for more in (0, extra))
        for extra in extras
        for pips in PIPS
    )


def _any_order_works(ladder: _Ladder) -> bool:
    """A short cut for the usual ramp, on which no series of strips, even with repeats, leads to a dead end."""
    seen = set(ladder.first)
    waiting = list(seen)
    while waiting and 0 not in seen:
        standing = waiting.pop()
        fresh = {jump(standing, usable, ladder.columns) for usable in ladder.usable} - seen
        seen |= fresh
        waiting += fresh
    return 0 not in seen


def _find_order(ladder: _Ladder, climbable: bool) -> Work[Order | None]:
    """An order that can be climbed, or one that cannot."""
    strips = range(len(ladder.usable))
    seen: set[tuple[int, Pads]] = set()
    waiting: list[tuple[Order, int, Pads | None]] = [((), 0, None)]
    while waiting:
        order, used, standing = waiting.pop()
        if standing == 0 and not climbable:
            return (*(strip for strip in strips if strip not in order), *order)
        if standing and climbable and len(order) == len(strips):
            return order
        if standing != 0:
            yield len(strips) // 2
            for strip in strips:
                if not used >> strip & 1 and (after := (used | 1 << strip, ladder.step(standing, strip))) not in seen:
                    seen.add(after)
                    waiting.append(((strip, *order), *after))
    return None
