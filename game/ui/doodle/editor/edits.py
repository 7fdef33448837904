"""Changes to a ramp. Each takes a valid level and gives a valid one. Strips count from the top, pads from the left."""

from collections.abc import Sequence
from dataclasses import replace

from game.levels import limits
from game.levels.level import Level
from game.levels.surprise import surprise_ramp
from game.rules import Ramp
from game.rules.doodle.board import GAP
from game.rules.doodle.design import DesignedStrip, Placement
from game.rules.doodle.design_checks import tidied
from game.rules.doodle.dice import SYMBOLS
from game.rules.doodle.tiles import KINDS, Tile, usual_tile
from game.ui.play.editor.die_edits import with_faces

OFFSETS = range(-1, 2)
USUAL_NUMBER = 5

_EASY_NUMBERS = (3, 5, 4, 6, 2)


def ramp_of(level: Level) -> Ramp:
    assert isinstance(level.board, Ramp)
    return level.board


def with_ramp(level: Level, ramp: Ramp) -> Level:
    return replace(level, board=tidied(ramp))


def start_of(ramp: Ramp) -> tuple[int, int] | None:
    """The strip and the pad on which a puzzle starts, unless that is the ground."""
    if not (ramp.puzzle and ramp.puzzle.start):
        return None
    row, column = ramp.puzzle.start
    strip = len(ramp.strips) - row
    return strip, column - 1 - ramp.designed_strips[strip].offset


def _with_strips(level: Level, strips: Sequence[DesignedStrip], start: tuple[int, int] | None) -> Level:
    """`start` is where a puzzle's first pad has got to."""
    ramp = ramp_of(level).with_strips(strips)
    if ramp.puzzle:
        cell = None
        if start:
            strip, pad = start
            cell = (len(strips) - strip, pad + 1 + strips[strip].offset)
        ramp = replace(ramp, puzzle=replace(ramp.puzzle, start=cell))
    return with_ramp(level, ramp)


def _with_strip(level: Level, index: int, strip: DesignedStrip) -> Level:
    strips = list(ramp_of(level).designed_strips)
    strips[index] = strip
    return _with_strips(level, strips, start_of(ramp_of(level)))


def _stacked(level: Level, order: Sequence[int | DesignedStrip]) -> Level:
    """The order has the indexes of the strips that stay, and any new strips."""
    ramp = ramp_of(level)
    strips = [ramp.designed_strips[item] if isinstance(item, int) else item for item in order]
    start = start_of(ramp)
    if start is None or start[0] not in order:
        return _with_strips(level, strips, None)
    strip, pad = start
    return _with_strips(level, strips, (order.index(strip), pad))


def _order(level: Level) -> list[int | DesignedStrip]:
    return list(range(len(ramp_of(level).strips)))


def is_only_pad(cells: tuple[int, ...], pad: int) -> bool:
    return not any(cells[:pad] + cells[pad + 1 :])


def set_pad(level: Level, strip: int, pad: int, number: int) -> Level:
    """GAP removes the pad, unless it is the strip's only one."""
    old = ramp_of(level).designed_strips[strip]
    cells = (*old.cells[:pad], number, *old.cells[pad + 1 :])
    return _with_strip(level, strip, old._replace(cells=cells)) if any(cells) else level


def place_tile(level: Level, strip: int, pad: int, name: str) -> Level:
    """The name "" takes the tile away. A tile that is put into a gap gets a pad to lie on."""
    if name and ramp_of(level).strips[strip][pad] == GAP:
        level = set_pad(level, strip, pad, USUAL_NUMBER)
    return _with_strip(level, strip, ramp_of(level).designed_strips[strip].with_tile(pad, name))


def set_offset(level: Level, strip: int, offset: int) -> Level:
    return _with_strip(level, strip, ramp_of(level).designed_strips[strip]._replace(offset=offset))


def move_strip(level: Level, strip: int, goal: int) -> Level:
    """An order that is made by hand is meant to stay, so the shuffle goes off."""
    if goal == strip:
        return level
    order = _order(level)
    order.insert(goal, order.pop(strip))
    return replace(_stacked(level, order), shuffle=False)


def insert_strip(level: Level, above: int) -> Level:
    """A new strip has easy pads, placed so that it can be climbed."""
    order = _order(level)
    row = len(order) - above
    width = len(ramp_of(level).strips[0])
    cells = [GAP] * width
    for pad in range(row % 2, width, 2):
        cells[pad] = _EASY_NUMBERS[(row + pad) % len(_EASY_NUMBERS)]
    order.insert(above, DesignedStrip(tuple(cells)))
    return _stacked(level, order) if len(order) in limits.STRIPS else level


def remove_strip(level: Level, strip: int) -> Level:
    order = _order(level)
    del order[strip]
    return _stacked(level, order) if len(order) in limits.STRIPS else level


def set_height(level: Level, height: int) -> Level:
    """The ramp grows and shrinks at the top."""
    for _ in range(len(ramp_of(level).strips), height):
        level = insert_strip(level, above=0)
    return _stacked(level, _order(level)[-height:])


def set_width(level: Level, width: int) -> Level:
    """The ramp grows and shrinks at the right."""
    for column in reversed(range(width, len(ramp_of(level).strips[0]))):
        level = remove_column(level, column)
    ramp = ramp_of(level)
    gaps = (GAP,) * (width - len(ramp.strips[0]))
    strips = [strip._replace(cells=strip.cells + gaps) for strip in ramp.designed_strips]
    return _with_strips(level, strips, start_of(ramp))


def remove_column(level: Level, column: int) -> Level:
    """A strip's only pad moves aside, since every strip needs one."""

    def closed_up(pad: int) -> int:
        return pad - 1 if pad > column else pad

    def without(strip: DesignedStrip) -> DesignedStrip:
        cells = list(strip.cells[:column] + strip.cells[column + 1 :])
        if not any(cells):
            cells[min(column, len(cells) - 1)] = strip.cells[column]
        placed = tuple(Placement(closed_up(pad), name) for pad, name in strip.placed if pad != column)
        return DesignedStrip(tuple(cells), strip.offset, placed)

    ramp = ramp_of(level)
    if len(ramp.strips[0]) - 1 not in limits.CELLS:
        return level
    strips = [without(strip) for strip in ramp.designed_strips]
    start = start_of(ramp)
    if start is None or start[1] == column:
        return _with_strips(level, strips, None)
    strip, pad = start
    return _with_strips(level, strips, (strip, closed_up(pad)))


def toggle_shuffle(level: Level) -> Level:
    return replace(level, shuffle=not level.shuffle)


def toggle_pushing(level: Level) -> Level:
    ramp = ramp_of(level)
    return with_ramp(level, replace(ramp, pushing=not ramp.pushing))


def toggle_hidden_backs(level: Level) -> Level:
    ramp = ramp_of(level)
    return with_ramp(level, replace(ramp, hidden_backs=not ramp.hidden_backs))


def set_dice(level: Level, dice: int) -> Level:
    return with_ramp(level, replace(ramp_of(level), dice=dice))


def set_symbol(level: Level, symbol: str, count: int) -> Level:
    ramp = ramp_of(level)
    return with_ramp(level, replace(ramp, symbol_die=with_faces(ramp.symbol_die, symbol, count, SYMBOLS)))


def tiles_to_place(level: Level) -> list[Tile]:
    """The level's tiles, and with a count of 0 the usual ones that it lacks."""
    tiles = ramp_of(level).tiles
    names = {tile.name for tile in tiles}
    return [*tiles, *(replace(usual_tile(kind), count=0) for kind in KINDS if kind not in names)]


def tiles_for_the_bag(level: Level) -> list[Tile]:
    return tiles_to_place(level)[: limits.TILE_NAMES[-1]]


def set_tile(level: Level, tile: Tile, count: int) -> Level:
    """At 0 a tile stays in the level, so that one of the author's own is not forgotten."""
    if count == tile.count:
        return level
    tiles = {known.name: known for known in ramp_of(level).tiles} | {tile.name: replace(tile, count=count)}
    return with_ramp(level, replace(ramp_of(level), tiles=tuple(tiles.values())))


def surprise(level: Level, seed: int) -> Level:
    """New strips, with the usual dice, which can pay for them. The bag and the house rules stay."""
    old = ramp_of(level)
    ramp = replace(surprise_ramp(seed), tiles=old.tiles, pushing=old.pushing, hidden_backs=old.hidden_backs)
    return with_ramp(level, ramp)
