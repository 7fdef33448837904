"""What is to be seen on a Tiled map, read through pytmx.

pytmx gets a checked copy with only the visible layers and the tiles' meanings. On the whole file it would show the
layers of a hidden group, unpack any amount, and stumble over things such as an object's property called `name`.
"""

import os
from collections.abc import Iterator
from math import cos, floor, radians, sin
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.levels.limits import FILE_DEPTH
from game.levels.problems import LevelError, quoted
from game.levels.reader import read_bytes
from game.levels.tiled import layer_data
from game.levels.tiled.used_tilesets import MEANINGS, TILE_NUMBERS, UsedTileset, used_tilesets
from game.levels.tiled.xml_files import damaged, described, element, number, parse_xml, properties, whole_number

_LONGEST_SIDE = 100
_MOST_CELLS = 10 * _LONGEST_SIDE**2
_MOST_OBJECTS = 2000
_SIZES = range(1, 100_001)
_FLIPPED_TILE_NUMBERS = range(1 << 32)


class Piece(NamedTuple):
    """A painted tile or a tile object, with its centre in tiles from the map's top left."""

    x: float
    y: float
    meaning: dict[str, str]
    layer: str
    name: str = ""
    """An object's."""

    @property
    def cell(self) -> tuple[int, int]:
        return floor(self.x), floor(self.y)

    @property
    def place(self) -> str:
        """As Tiled's status bar counts."""
        column, row = self.cell
        return f"layer {quoted(self.layer)} at {column}, {row}"


class Drawing(NamedTuple):
    width: int
    height: int
    properties: dict[str, str]
    pieces: list[Piece]
    """The lowest layer first."""
    backdrop: str = ""
    """The picture of the uppermost image layer."""


class _Layer(NamedTuple):
    element: Element
    x: float
    y: float
    """In pixels, with the offsets of the groups around it."""

    @property
    def is_painted(self) -> bool:
        return self.element.tag == "layer"


def read_drawing(path: Path) -> Drawing:
    """Raises LevelError, which names the setting to change."""
    root = parse_xml(read_bytes(path), "map")
    if root.get("infinite", "0") != "0" or root.find(".//chunk") is not None:
        raise LevelError("the map is infinite: in Map > Map Properties, turn off Infinite")
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise LevelError("the map is not a square grid: in Map > Map Properties, set Orientation to Orthogonal")
    size = {name: whole_number(root, name, _SIZES) for name in ("width", "height", "tilewidth", "tileheight")}
    width = size["width"]
    height = size["height"]
    visible = list(_visible_layers(_Layer(root, 0, 0), FILE_DEPTH))
    layers = [layer for layer in visible if layer.element.tag != "imagelayer"]
    images = [image.get("source", "") for layer in visible for image in layer.element.findall("image")]
    if max(width, height) > _LONGEST_SIDE or width * height * len(layers) > _MOST_CELLS:
        raise LevelError(f"the map is too large: use Map > Resize Map (at most {_LONGEST_SIDE} a side) or fewer layers")
    if sum(len(layer.element.findall("object[@gid]")) for layer in layers) > _MOST_OBJECTS:
        raise LevelError(f"the map has more than {_MOST_OBJECTS} tile objects: delete some, or hide their layer")

    tilesets = used_tilesets(root, path.parent)
    plain = element("map", **size)
    plain.extend(map(_plain_tileset, tilesets))
    for index, layer in enumerate(layers):
        copy = _plain_tiles(layer, width, height) if layer.is_painted else _plain_objects(layer, tilesets)
        copy.set("name", str(index))
        plain.append(copy)
    tiled = _loaded(plain)
    pieces = [piece for index, layer in enumerate(layers) for piece in _pieces(tiled, str(index), layer)]
    return Drawing(width, height, properties(root), pieces, next(filter(None, reversed(images)), ""))


def _loaded(plain: Element) -> Any:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pytmx imports pygame, which would print into our output.
    import pytmx

    return pytmx.TiledMap(invert_y=False).parse_xml(plain)


def _visible_layers(group: _Layer, depth: int) -> Iterator[_Layer]:
    if depth == 0:
        raise LevelError(f"the groups are nested more than {FILE_DEPTH} deep: use Layer > Group > Ungroup Layer")
    for child in group.element:
        if child.tag in ("group", "layer", "objectgroup", "imagelayer") and child.get("visible") != "0":
            layer = _Layer(child, group.x + number(child, "offsetx"), group.y + number(child, "offsety"))
            if child.tag == "group":
                yield from _visible_layers(layer, depth - 1)
            else:
                yield layer


def _plain_tileset(tileset: UsedTileset) -> Element:
    plain = element("tileset", firstgid=tileset.first_gid)
    for index, meaning in tileset.meanings.items():
        listed = SubElement(SubElement(plain, "tile", id=str(index)), "properties")
        listed.extend(element("property", name=name, value=value) for name, value in meaning.items())
    return plain


def _plain_tiles(layer: _Layer, width: int, height: int) -> Element:
    plain = element("layer", width=width, height=height)
    cells = layer_data.cells(layer.element, width, height)
    SubElement(plain, "data", encoding="csv").text = ",".join(str(_unflipped(cell)) for cell in cells)
    return plain


def _plain_objects(layer: _Layer, tilesets: list[UsedTileset]) -> Element:
    """Each tile object as a point at its centre. Shapes and texts are an author's notes."""
    plain = Element("objectgroup")
    for item in layer.element.findall("object"):
        if item.get("visible") == "0":
            continue
        if item.get("template"):
            raise LevelError(f"{described(item)} comes from a template: right-click it and choose Detach")
        if item.get("gid", "0") != "0":
            gid = _unflipped(whole_number(item, "gid", _FLIPPED_TILE_NUMBERS))
            tileset = next((tileset for tileset in reversed(tilesets) if tileset.first_gid <= gid), None)
            if tileset is None:
                raise damaged(f"{described(item)} shows a tile that is in none of the tilesets")
            x, y = _centre(item, gid, tileset)
            plain.append(element("object", gid=gid, x=x, y=y, name=item.get("name", "")))
    return plain


def _unflipped(gid: int) -> int:
    return gid % len(TILE_NUMBERS)


def _centre(item: Element, gid: int, tileset: UsedTileset) -> tuple[float, float]:
    """A tile object hangs from the point that its tileset's Object Alignment names, and turns around it."""
    tile_width, tile_height = tileset.size_of(gid)
    anchor_x, anchor_y = tileset.anchor
    offset_x, offset_y = tileset.drawing_offset
    across = _to_centre(number(item, "width"), tile_width, anchor_x, offset_x)
    down = _to_centre(number(item, "height"), tile_height, anchor_y, offset_y)
    turn = radians(number(item, "rotation"))
    x = number(item, "x") + across * cos(turn) - down * sin(turn)
    y = number(item, "y") + across * sin(turn) + down * cos(turn)
    return x, y


def _to_centre(side: float, tile_side: float, anchor: float, offset: float) -> float:
    """Along one side. An object without a size has its tile's, and the drawing offset grows with the object."""
    side = side or tile_side
    zoom = side / tile_side if tile_side >= 1 else 1
    return (0.5 - anchor) * side + offset * zoom


def _pieces(tiled: Any, name: str, layer: _Layer) -> Iterator[Piece]:
    content = tiled.get_layer_by_name(name)
    if layer.is_painted:
        found = [((x + 0.5) * tiled.tilewidth, (y + 0.5) * tiled.tileheight, gid, "") for x, y, gid in content if gid]
    else:
        found = [(item.x, item.y, item.gid, item.name or "") for item in content]
    for x, y, gid, its_name in found:
        known = tiled.get_tile_properties_by_gid(gid) or {}
        meaning = {name: known[name] or "" for name in MEANINGS if name in known}
        column = (x + layer.x) / tiled.tilewidth
        row = (y + layer.y) / tiled.tileheight
        yield Piece(column, row, meaning, layer.element.get("name", ""), its_name)
