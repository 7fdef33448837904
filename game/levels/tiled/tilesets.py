"""Our tilesets. A tile's meaning is in its properties, because its number changes from map to map."""

from math import ceil
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.levels.limits import PAD_NUMBERS
from game.levels.tiled.xml_files import element
from game.paths import ASSETS
from game.rules.doodle.tiles import KINDS
from game.rules.moves import LEFT, RIGHT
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
SHIFTS: dict[int, Meaning] = {LEFT: ("shift", "left"), RIGHT: ("shift", "right")}
START: Meaning = ("start", "puzzle")
OPEN_WATER: Meaning = ("lily", "blue")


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

    @property
    def slots(self) -> int:
        """Tiled also numbers the empty places of the picture's last row."""
        return ceil(len(self.meanings) / COLUMNS) * COLUMNS

    def gid(self, meaning: Meaning, first_gid: int = 1) -> int:
        return first_gid + self.meanings.index(meaning)

    def element(self, **in_map: object) -> Element:
        width, height = self.size
        grid = {"tilewidth": TILE, "tileheight": TILE, "tilecount": self.slots, "columns": COLUMNS}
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
EXTRAS = Tileset("tiles", (*(("tile", kind) for kind in KINDS), *SHIFTS.values(), START, OPEN_WATER))
"""What may lie on pads and ponds. It has a picture of its own, since the others may already be beside a user's maps."""
