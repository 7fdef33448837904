"""What a game must offer for its levels to be drawn as maps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from game.levels.level import Level
from game.levels.tiled.tilesets import Meaning, Tileset
from game.levels.tiled.tmx import Drawing
from game.levels.tree import Node


class Layout(ABC):
    tileset: Tileset
    meanings: tuple[str, ...]
    """The tile properties that count in this game, the main one first."""
    drawn_keys: tuple[str, ...]
    """The level's keys that are drawn. The others are properties of the map."""

    @abstractmethod
    def rows(self, level: Level) -> Sequence[Sequence[Meaning]]:
        """The tiles to paint."""

    def objects(self, level: Level) -> list[Element]:
        """The tile objects that lie on them."""
        return []

    @abstractmethod
    def properties(self, level: Level) -> list[Element]:
        """The map's properties, beyond those that every level has."""

    @abstractmethod
    def drawn_fields(self, drawing: Drawing) -> dict[str, Node]:
        """The values of the drawn keys, still to be checked. Raises LevelError."""
