"""What a level's author may add to a ramp: shifted strips, placed tiles and a puzzle."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.doodle.dice import Dice
from game.rules.moves import Cell

PUZZLE_NUMBERS = range(1, 9)
"""How many numbered dice a puzzle may have."""
PUZZLE_SYMBOLS = ("shift", "remove")


class Placement(NamedTuple):
    pad: int
    """The index among the strip's cells, from 0."""
    name: str
    """One of the level's tiles, or else a kind."""


class DesignedStrip(NamedTuple):
    """A strip as a levels file writes it. Its offset and its tiles travel with it in a shuffle."""

    cells: tuple[int, ...]
    offset: int = 0
    placed: tuple[Placement, ...] = ()
    """From left to right."""

    def name_at(self, pad: int) -> str:
        """The tile that is placed on a pad, or "" if none is."""
        return dict(self.placed).get(pad, "")

    def with_tile(self, pad: int, name: str) -> "DesignedStrip":
        """The strip with this tile on a pad. The name "" clears the pad."""
        placed = [placement for placement in self.placed if placement.pad != pad]
        if name:
            placed.append(Placement(pad, name))
        return self._replace(placed=tuple(sorted(placed)))


@dataclass(frozen=True)
class Puzzle:
    """One turn for one player, with dice that never change."""

    dice: Dice
    """The numbers, and at most one of PUZZLE_SYMBOLS, in any order."""
    start: Cell | None = None
    """None is the ground."""
    holds: tuple[str, ...] = ()

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(sorted(face for face in self.dice if isinstance(face, int)))

    @property
    def symbols(self) -> tuple[str, ...]:
        return tuple(face for face in self.dice if isinstance(face, str))

    @property
    def roll(self) -> Dice:
        """The dice in the order in which a record writes them."""
        return (*self.numbers, *self.symbols)
