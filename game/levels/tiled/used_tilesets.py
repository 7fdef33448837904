"""The tilesets that a map uses: what their tiles mean, and where a tile object's picture lies."""

import os
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.levels.limits import FILE_BYTES
from game.levels.problems import LevelError, quoted
from game.levels.reader import read_bytes
from game.levels.tiled.xml_files import damaged, described, number, parse_xml, properties, whole_number
from game.levels.vocabulary import among

TILE_NUMBERS = range(1 << 28)
"""The four bits above these say how a tile is flipped."""
MEANINGS = ("pad", "tile", "shift", "start", "lily", "ground")

_MOST_TILESETS = 200
_MOST_MEGABYTES = 3
_LONGEST_MEANING = 100

# The point of its picture by which a tile object is placed, in shares of the width and height.
_ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
    "unspecified": (0, 1),
}


class UsedTileset(NamedTuple):
    first_gid: int
    meanings: dict[int, dict[str, str]]
    """By the tile's number within the set."""
    anchor: tuple[float, float]
    drawing_offset: tuple[float, float]
    tile_size: tuple[float, float]
    own_sizes: dict[int, tuple[float, float]]
    """In a collection of images, each tile has its own size."""

    def size_of(self, gid: int) -> tuple[float, float]:
        return self.own_sizes.get(gid - self.first_gid, self.tile_size)


def used_tilesets(root: Element, folder: Path) -> list[UsedTileset]:
    """In the order of their first tiles' numbers. `folder` is the map's."""
    named = root.findall("tileset")
    if len(named) > _MOST_TILESETS:
        raise LevelError(f"the map has more than {_MOST_TILESETS} tilesets: remove those that it does not use")
    tilesets = []
    bytes_read = 0
    for reference in named:
        definition = reference
        if source := reference.get("source"):
            definition, size = _external(folder / source)
            bytes_read += size
        if bytes_read > _MOST_MEGABYTES * FILE_BYTES:
            cause = f"the map's tilesets are larger than {_MOST_MEGABYTES} MB together"
            raise LevelError(f"{cause}: remove those that it does not use, or names more than once")
        tilesets.append(_tileset(definition, whole_number(reference, "firstgid", TILE_NUMBERS[1:])))
    return sorted(tilesets, key=lambda tileset: tileset.first_gid)


def _external(file: Path) -> tuple[Element, int]:
    """The tileset, and the size of its file."""
    try:
        # A pipe would be read for ever. Unlike Path.is_file, this also answers for a name that is too long.
        if not os.path.isfile(file):  # noqa: PTH113
            raise LevelError("there is no such file where the map looks for it")
        data = read_bytes(file)
        return parse_xml(data, "tileset"), len(data)
    except LevelError as error:
        embed = "Embed Tileset, below Tiled's tileset view, puts it into the map"
        raise LevelError(f"the tileset {quoted(file.name)}: {error}. {embed}") from error


def _tileset(definition: Element, first_gid: int) -> UsedTileset:
    alignment = definition.get("objectalignment", "unspecified")
    if alignment not in _ANCHORS:
        raise damaged(f"{described(definition)} has the unknown Object Alignment {quoted(alignment)}")
    meanings = {}
    own_sizes = {}
    for tile in definition.findall("tile"):
        index = whole_number(tile, "id", TILE_NUMBERS)
        if meaning := _meaning(tile):
            meanings[index] = meaning
        image = tile.find("image")
        if image is not None:
            own_sizes[index] = (number(image, "width"), number(image, "height"))
    offset = definition.find("tileoffset")
    return UsedTileset(
        first_gid,
        meanings,
        anchor=_ANCHORS[alignment],
        drawing_offset=(0, 0) if offset is None else (number(offset, "x"), number(offset, "y")),
        tile_size=(number(definition, "tilewidth"), number(definition, "tileheight")),
        own_sizes=own_sizes,
    )


def _meaning(tile: Element) -> dict[str, str]:
    found = {}
    for name, value in properties(tile).items():
        if key := among(name, MEANINGS):
            found[key] = value[:_LONGEST_MEANING]
    return found
