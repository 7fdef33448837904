"""The two tilesets. A tile's meaning is in its properties, because its number changes from map to map."""

from math import ceil
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.levels.limits import PAD_NUMBERS
from game.levels.tiled.xml_files import element
from game.paths import ASSETS
from game.rules.quack.board import COLOURS
from game.rules.setup import Game

FOLDER = ASSETS / "tiled"
TILE = 64
COLUMNS = 10

Meaning = tuple[str, str]
"""A tile's one property, with its value."""

GAP: Meaning = ("pad", ".")
WATER: Meaning = ("ground", "water")
SHORE: Meaning = ("ground", "shore")


class Tileset(NamedTuple):
    name: str
    meanings: tuple[Meaning, ...]

    @property
    def picture(self) -> str:
        """Named so that it meets no other file when it is copied beside a map."""
        return f"hop-and-quack-{self.name}.png"

    @property
    def size(self) -> tuple[int, int]:
        return COLUMNS * TILE, ceil(len(self.meanings) / COLUMNS) * TILE

    def gid(self, meaning: Meaning) -> int:
        return self.meanings.index(meaning) + 1

    def element(self, **in_map: object) -> Element:
        width, height = self.size
        grid = {"tilewidth": TILE, "tileheight": TILE, "tilecount": width * height // TILE**2, "columns": COLUMNS}
        tileset = element("tileset", **in_map, name=self.name, **grid)
        tileset.append(element("image", source=self.picture, width=width, height=height))
        for index, (name, value) in enumerate(self.meanings):
            properties = SubElement(SubElement(tileset, "tile", id=str(index)), "properties")
            SubElement(properties, "property", name=name, value=value)
        return tileset


TILESETS: dict[Game, Tileset] = {
    "doodle": Tileset("ramp", (*(("pad", str(number)) for number in PAD_NUMBERS), GAP)),
    "quack": Tileset("pond", (*(("lily", colour) for colour in COLOURS), WATER, SHORE)),
}
