"""Changes to a ramp. Each takes a valid level and gives a valid one."""

from collections.abc import Iterable
from dataclasses import replace

from game.levels import limits
from game.levels.level import Level
from game.levels.surprise import surprise_ramp
from game.rules import Ramp
from game.rules.doodle.board import GAP
from game.rules.doodle.dice import SYMBOLS
from game.rules.doodle.tiles import KINDS, Tile, usual_tile
from game.ui.play.editor.die_edits import with_faces

Cells = tuple[int, ...]

_EASY_NUMBERS = (3, 5, 4, 6, 2)


def ramp_of(level: Level) -> Ramp:
    assert isinstance(level.board, Ramp)
    return level.board


def _with_strips(level: Level, strips: Iterable[Cells]) -> Level:
    return replace(level, board=replace(ramp_of(level), strips=tuple(strips)))


def is_only_pad(cells: Cells, index: int) -> bool:
    return not any(cells[:index] + cells[index + 1 :])


def set_pad(level: Level, strip: int, index: int, number: int) -> Level:
    """GAP removes the pad, unless it is the strip's only one."""
    strips = list(ramp_of(level).strips)
    cells = (*strips[strip][:index], number, *strips[strip][index + 1 :])
    strips[strip] = cells if any(cells) else strips[strip]
    return _with_strips(level, strips)


def set_height(level: Level, height: int) -> Level:
    """The ramp grows and shrinks at the top. A new strip has easy pads, placed so that it can be climbed."""
    strips = ramp_of(level).strips[-height:]
    while len(strips) < height:
        row, columns = len(strips), range(len(strips[0]))
        numbers = (_EASY_NUMBERS[(row + column) % len(_EASY_NUMBERS)] for column in columns)
        strips = (tuple(GAP if (row + column) % 2 else number for column, number in enumerate(numbers)), *strips)
    return _with_strips(level, strips)


def remove_strip(level: Level, strip: int) -> Level:
    strips = ramp_of(level).strips
    return _with_strips(level, strips[:strip] + strips[strip + 1 :]) if len(strips) - 1 in limits.STRIPS else level


def set_width(level: Level, width: int) -> Level:
    """The ramp grows and shrinks at the right."""
    for column in reversed(range(width, len(ramp_of(level).strips[0]))):
        level = remove_column(level, column)
    return _with_strips(level, (cells + (GAP,) * (width - len(cells)) for cells in ramp_of(level).strips))


def remove_column(level: Level, column: int) -> Level:
    """A strip's only pad moves aside, since every strip needs one."""

    def without(cells: Cells) -> Cells:
        left = list(cells[:column] + cells[column + 1 :])
        if not any(left):
            left[min(column, len(left) - 1)] = cells[column]
        return tuple(left)

    strips = ramp_of(level).strips
    return _with_strips(level, map(without, strips)) if len(strips[0]) - 1 in limits.CELLS else level


def toggle_shuffle(level: Level) -> Level:
    return replace(level, shuffle=not level.shuffle)


def set_dice(level: Level, dice: int) -> Level:
    return replace(level, board=replace(ramp_of(level), dice=dice))


def set_symbol(level: Level, symbol: str, count: int) -> Level:
    ramp = ramp_of(level)
    return replace(level, board=replace(ramp, symbol_die=with_faces(ramp.symbol_die, symbol, count, SYMBOLS)))


def tiles_on_offer(level: Level) -> list[Tile]:
    """The level's tiles, and with a count of 0 the usual ones that it lacks, as far as there is room for them."""
    tiles = ramp_of(level).tiles
    names = {tile.name for tile in tiles}
    lacking = [replace(tile, count=0) for tile in map(usual_tile, KINDS) if tile.name not in names]
    return [*tiles, *lacking][: limits.TILE_NAMES[-1]]


def set_tile(level: Level, tile: Tile, count: int) -> Level:
    """At 0 a tile stays in the level, so that one of the author's own is not forgotten."""
    if count == tile.count:
        return level
    tiles = {known.name: known for known in ramp_of(level).tiles} | {tile.name: replace(tile, count=count)}
    return replace(level, board=replace(ramp_of(level), tiles=tuple(tiles.values())))


def surprise(level: Level, seed: int) -> Level:
    """New strips, with the usual dice, which can pay for them. The bag stays."""
    return replace(level, board=replace(surprise_ramp(seed), tiles=ramp_of(level).tiles))
