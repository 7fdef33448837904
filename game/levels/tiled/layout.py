"""What a game must offer for its levels to be drawn as maps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import accumulate
from xml.etree.ElementTree import Element

from game.levels.level import Level
from game.levels.tiled.tilesets import Meaning, Tileset
from game.levels.tiled.tmx import Drawing
from game.levels.tree import Node


class Layout(ABC):
    tileset: Tileset
    more_tilesets: tuple[Tileset, ...] = ()
    """Their tiles are numbered on from those of the first."""
    object_layer: str
    locks_ground: bool
    """Whether the painted layer is only scenery."""
    meanings: tuple[str, ...]
    """The tile properties that count in this game, the main one first."""
    drawn_keys: tuple[str, ...]
    """The level's keys that are drawn. The others are properties of the map."""

    @property
    def tilesets(self) -> dict[int, Tileset]:
        """By the number of their first tile."""
        tilesets = (self.tileset, *self.more_tilesets)
        first_gids = accumulate((tileset.slots for tileset in tilesets), initial=1)
        return dict(zip(first_gids, tilesets, strict=False))

    def gid(self, meaning: Meaning) -> int:
        return next(each.gid(meaning, first) for first, each in self.tilesets.items() if meaning in each.meanings)

    @abstractmethod
    def rows(self, level: Level) -> Sequence[Sequence[Meaning]]:
        """The tiles to paint."""

    @abstractmethod
    def objects(self, level: Level) -> list[Element]:
        """The tile objects that lie on them."""

    @abstractmethod
    def properties(self, level: Level) -> list[Element]:
        """The map's properties, beyond those that every level has."""

    @abstractmethod
    def drawn_fields(self, drawing: Drawing, settings: dict[str, Node]) -> dict[str, Node]:
        """What is drawn, as keys that replace or join the map's `settings`; still unchecked. Raises LevelError."""
