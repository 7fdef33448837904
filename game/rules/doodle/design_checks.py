"""Whether the parts of a designed ramp fit together."""

from dataclasses import replace

from game.rules.doodle.board import Ramp, is_top, lay_out, number_at, tile_at
from game.rules.doodle.design import DesignedStrip
from game.rules.doodle.tiles import KINDS
from game.rules.moves import Cell


def start_fault(ramp: Ramp, start: Cell) -> str:
    """Why a puzzle cannot start on this cell; empty if it can."""
    strips = lay_out(ramp)
    row, column = start
    if not 0 < row <= len(strips):
        return f"there is no row {row}: rows count from 1 at the bottom, and this ramp has {len(strips)}"
    if is_top(strips, row):
        return f"row {row} is the top, where the puzzle is won: start lower (rows count from 1 at the bottom)"
    if not number_at(strips, start):
        strip = strips[row - 1]
        columns = ", ".join(str(strip.column_of(pad)) for pad, number in enumerate(strip.cells) if number)
        return f"row {row} (from the bottom) has no pad in column {column}: choose from {columns}"
    if tile := tile_at(strips, start):
        return f"the {tile.name} lies on row {row}, column {column}: start on a pad with no tile"
    return ""


def tidied(ramp: Ramp) -> Ramp:
    """The ramp without what an edit has left hanging: tiles with no pad or no such name, and a start with no pad."""
    names = {*KINDS, *(tile.name for tile in ramp.tiles)}
    ramp = ramp.with_strips([_tidied_strip(strip, names) for strip in ramp.designed_strips])
    if ramp.puzzle is None:
        return ramp
    holds = tuple(name for name in ramp.puzzle.holds if name in names and ramp.tile_named(name).kept)
    start = ramp.puzzle.start
    if start and start_fault(ramp, start):
        start = None
    return replace(ramp, puzzle=replace(ramp.puzzle, start=start, holds=holds))


def _tidied_strip(strip: DesignedStrip, names: set[str]) -> DesignedStrip:
    pads = [pad for pad, number in enumerate(strip.cells) if number]
    return strip._replace(placed=tuple(each for each in strip.placed if each.pad in pads and each.name in names))
