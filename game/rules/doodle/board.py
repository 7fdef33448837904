"""The ramp, and a moment of a game on it."""

from collections.abc import Iterable, Sequence, Sized
from dataclasses import dataclass, replace
from itertools import chain, repeat
from typing import Literal, NamedTuple

from game.rules.doodle.design import DesignedStrip, Placement, Puzzle
from game.rules.doodle.dice import PIPS, USUAL_SYMBOL_DIE, VALUE, Dice
from game.rules.doodle.tiles import ARROWS, KINDS, USUAL_TILES, Effect, Tile, usual_tile
from game.rules.moves import Cell

GAP = 0
VARIANTS = ("plain", "power", "expert")
MOST_DICE = 8
"""Numbered dice, a head start's included."""


@dataclass(frozen=True)
class Ramp:
    strips: tuple[tuple[int, ...], ...]
    """The pad numbers, with 0 for a gap; the top strip first, as in a levels file."""
    dice: int = 5
    symbol_die: tuple[str, ...] = USUAL_SYMBOL_DIE
    tiles: tuple[Tile, ...] = USUAL_TILES
    offsets: tuple[int, ...] = ()
    placed: tuple[tuple[Placement, ...], ...] = ()
    """Both are in the order of the strips, and empty if no strip has any. `with_strips` keeps them so."""
    pushing: bool = True
    hidden_backs: bool = False
    puzzle: Puzzle | None = None

    @property
    def is_designed(self) -> bool:
        """Whether it uses more than numbers, dice and a bag."""
        return self != Ramp(self.strips, self.dice, self.symbol_die, self.tiles)

    @property
    def designed_strips(self) -> tuple[DesignedStrip, ...]:
        """The strips with their offsets and placed tiles, the top one first."""
        offsets = chain(self.offsets, repeat(0))
        placed = chain(self.placed, repeat(()))
        return tuple(map(DesignedStrip, self.strips, offsets, placed))

    def with_strips(self, strips: Sequence[DesignedStrip]) -> "Ramp":
        offsets = tuple(strip.offset for strip in strips)
        placed = tuple(strip.placed for strip in strips)
        return replace(
            self,
            strips=tuple(strip.cells for strip in strips),
            offsets=offsets if any(offsets) else (),
            placed=placed if any(placed) else (),
        )

    def tile_named(self, name: str) -> Tile:
        """One of the level's tiles, or else a kind with its defaults. Raises ValueError if it is neither."""
        for tile in self.tiles:
            if tile.name == name:
                return tile
        if name not in KINDS:
            raise ValueError(f"{name!r} is neither one of the level's tiles nor a kind of tile")
        return usual_tile(name)


CLASSIC_RAMP = Ramp(
    (
        (5, 0, 9, 0, 4, 0, 7),
        (0, 8, 3, 0, 0, 10, 6),
        (7, 0, 0, 9, 0, 5, 8),
        (3, 0, 6, 10, 0, 8, 0),
        (0, 9, 5, 0, 4, 0, 8),
        (10, 0, 0, 7, 3, 0, 6),
        (4, 8, 0, 6, 0, 9, 0),
        (0, 5, 10, 0, 7, 0, 9),
    )
)


def tile_index(cells: tuple[int, ...]) -> int:
    """A drawn tile lies on a strip's highest number, the leftmost of equals."""
    return cells.index(max(cells))


class Lying(NamedTuple):
    pad: int
    """The index among the strip's cells, from 0."""
    tile: Tile


class Strip(NamedTuple):
    cells: tuple[int, ...]
    offset: int = 0
    tiles: tuple[Lying, ...] = ()
    """From left to right. Only a level that places its tiles has more than one on a strip."""

    def column_of(self, pad: int) -> int:
        return pad + 1 + self.offset

    def pad_in(self, column: int) -> int:
        return column - 1 - self.offset

    def with_tile(self, pad: int, tile: Tile | None) -> "Strip":
        """The strip with this tile on a pad. None clears the pad."""
        tiles = [lying for lying in self.tiles if lying.pad != pad]
        if tile:
            tiles.append(Lying(pad, tile))
        return Strip(self.cells, self.offset, tuple(sorted(tiles)))

    @property
    def tile_column(self) -> int:
        """Where a drawn tile lies."""
        return self.column_of(tile_index(self.cells))

    @property
    def tile(self) -> Tile | None:
        """What lies in `tile_column`. It misses placed tiles, so the game itself reads `tiles`."""
        return dict(self.tiles).get(tile_index(self.cells))


Strips = Sequence[Strip]
"""The bottom row first."""

Place = Cell | None
"""Where a Doodler is; None is the ground."""

Phase = Literal["set-up", "opening", "rolling", "table", "choosing", "bumped", "lost"]
"""The first tiles are drawn; the turn's first roll is due; dice are in the air; a roll is on the table;
the player may roll again or stop; a foe was hit from below and a shield offers a choice;
a puzzle's one turn has ended below the top."""


class DoodleState(NamedTuple):
    ramp: Ramp
    strips: tuple[Strip, ...]
    doodlers: tuple[Place, ...]
    hands: tuple[tuple[Tile, ...], ...]
    bag: tuple[Tile, ...]
    turn: int
    phase: Phase
    numbered: int
    """How many numbered dice are unspent."""
    symbol: bool
    """Whether the symbol die is unspent."""
    roll: Dice
    """The roll on the table, if any."""
    draws: int
    """Tiles to draw before anything else. Like a bounce, a draw interrupts the phase and then returns to it."""
    bounce: Tile | None
    winner: int | None
    dice_each: tuple[int, ...]
    """By seat, how many numbered dice a turn starts with."""
    unturned: tuple[Tile, ...]
    """With hidden backs, what the face-down tiles may turn out to be."""
    turning: Tile | None
    """A face-down tile that was just taken. It is turned over before the draw and the bounce."""
    unspent: Dice
    """In a puzzle, the faces that every roll shows."""

    @property
    def chance(self) -> bool:
        return self.draws > 0 or self.phase == "rolling" or self.turning is not None

    @property
    def over(self) -> bool:
        return self.winner is not None or self.phase == "lost"


def is_top(strips: Sized, row: int) -> bool:
    """Whether landing on this row wins."""
    return row == len(strips)


def row_of(place: Place) -> int:
    return place[0] if place else 0


def rows_to_climb(state: DoodleState) -> int:
    """How far the player is from winning."""
    return len(state.strips) - row_of(state.doodlers[state.turn])


def numbered_dice(ramp: Ramp, players: int, extra: int = 0) -> int:
    if ramp.puzzle:
        return len(ramp.puzzle.numbers)
    usual = ramp.dice - 1 if players == 2 else ramp.dice
    return min(usual + extra, MOST_DICE) if extra else usual


def highest_roll(ramp: Ramp, numbered: int) -> int:
    """With so many numbered dice and the symbol die. Every number up to this one can be rolled, too."""
    return PIPS[-1] * numbered + max(VALUE.get(face, 0) for face in ramp.symbol_die)


def highest_sum(ramp: Ramp, players: int) -> int:
    """The highest roll of a player without a head start."""
    return highest_roll(ramp, numbered_dice(ramp, players))


def bag_for(ramp: Ramp, variant: str) -> tuple[Tile, ...]:
    if ramp.puzzle:
        return ()
    tiles = [tile for tile in ramp.tiles if variant == "expert" or (variant == "power" and not tile.expert)]
    return tuple(tile for tile in tiles for _ in range(tile.count))


def lay_out(ramp: Ramp) -> tuple[Strip, ...]:
    """The strips as they lie at the start, the bottom row first."""
    strips = []
    for strip in reversed(ramp.designed_strips):
        tiles = tuple(Lying(placement.pad, ramp.tile_named(placement.name)) for placement in strip.placed)
        strips.append(Strip(strip.cells, strip.offset, tiles))
    return tuple(strips)


def columns_with(strip: Strip, effect: Effect) -> list[int]:
    return [strip.column_of(lying.pad) for lying in strip.tiles if lying.tile.effect == effect]


def number_at(strips: Strips, cell: Cell) -> int:
    """The number of the pad at a cell, or GAP where there is none."""
    row, column = cell
    if not 0 < row <= len(strips):
        return GAP
    strip = strips[row - 1]
    cells = strip.cells
    pad = column - 1 - strip.offset  # `pad_in`, without the cost of a call: nothing is asked more often than this.
    return cells[pad] if 0 <= pad < len(cells) else GAP


def tile_at(strips: Strips, cell: Cell) -> Tile | None:
    row, column = cell
    strip = strips[row - 1]
    for lying in strip.tiles:
        if lying.pad == strip.pad_in(column):
            return lying.tile
    return None


def tiles_on(strips: Strips) -> dict[Cell, Tile]:
    """Every tile on the ramp, from the bottom left."""
    rows = enumerate(strips, 1)
    return {(row, strip.column_of(lying.pad)): lying.tile for row, strip in rows for lying in strip.tiles}


def reach(strips: Strips, place: Place, arrows: Iterable[str] = ARROWS) -> list[Cell]:
    """The pads that lie along the arrows. From the ground, any upward arrow reaches all of row 1."""
    if place is None:
        if not any(ARROWS[arrow][0] for arrow in arrows):
            return []
        lowest = strips[0]
        return [(1, column) for column, number in enumerate(lowest.cells, lowest.column_of(0)) if number]
    row, column = place
    steps = map(ARROWS.__getitem__, arrows)
    return [cell for up, across in steps if number_at(strips, cell := (row + up, column + across))]


def in_reach(state: DoodleState, arrows: Iterable[str] = ARROWS) -> list[Cell]:
    """The pads along the arrows on which the player may land. Without pushing, those of the others are left out."""
    pads = reach(state.strips, state.doodlers[state.turn], arrows)
    return pads if state.ramp.pushing else [pad for pad in pads if pad not in state.doodlers]


def is_underside(place: Place, cell: Cell) -> bool:
    """Whether a jump from the place would meet whatever is on the cell from directly below."""
    return place is not None and place[1] == cell[1]


def is_trap(strips: Strips, place: Place, cell: Cell) -> bool:
    """Whether a jump ends in a black hole, or against the underside of a UFO or monster."""
    tile = tile_at(strips, cell)
    return tile is not None and (tile.effect == "swallow" or (tile.effect == "foe" and is_underside(place, cell)))


class Drop(NamedTuple):
    end: Place
    black_hole: Cell | None = None


def drop(strips: Strips, doodlers: Sequence[Place], start: Place) -> Drop:
    """Where a fall from `start` ends, and the black hole that swallows it on the way, if one does."""
    if start is not None:
        for row in range(start[0] - 1, 0, -1):
            cell = (row, start[1])
            tile = tile_at(strips, cell)
            if tile and tile.effect == "swallow":
                return Drop(None, cell)
            if not tile and cell not in doodlers and number_at(strips, cell):
                return Drop(cell)
    return Drop(None)


def empty_rows(strips: Strips, doodlers: Sequence[Place]) -> list[int]:
    occupied = {place[0] for place in doodlers if place}
    return [row for row, strip in enumerate(strips, 1) if not strip.tiles and row not in occupied]
