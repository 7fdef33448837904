"""From a level to a Tiled map."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.files import write_atomically
from game.levels.level import Level
from game.levels.pictures import brought_along
from game.levels.problems import LevelError
from game.levels.themes import files_used, names_a_picture
from game.levels.tiled.games import LAYOUTS
from game.levels.tiled.origin import ORIGIN, origin_note
from game.levels.tiled.tilesets import FOLDER, TILE, Meaning, Tileset
from game.levels.tiled.xml_files import element, xml_file


def export_map(level: Level, path: Path) -> None:
    """Writes the map, and beside it all its pictures, so that they can be moved together. Raises LevelError."""
    pictures = [tileset.picture for tileset in LAYOUTS[level.game].tilesets.values()]
    level = brought_along(level, path.absolute().parent)
    try:
        write_atomically(path, map_xml(level, path))
        for picture in pictures:
            if not path.with_name(picture).exists():
                write_atomically(path.with_name(picture), (FOLDER / picture).read_bytes())
    except OSError as error:
        raise LevelError(f"{path}: cannot write the map: {error.strerror}") from error


def map_xml(level: Level, path: Path | None = None) -> bytes:
    """With the path that it is saved under, the map can later tell that it was copied."""
    layout = LAYOUTS[level.game]
    rows = layout.rows(level)
    size = {"width": len(rows[0]), "height": len(rows), "tilewidth": TILE, "tileheight": TILE}
    root = element("map", version="1.8", orientation="orthogonal", renderorder="right-down", **size, infinite=0)
    layer = _tile_layer(layout.tileset, rows)
    tilesets = [tileset.element(firstgid=first) for first, tileset in layout.tilesets.items()]
    backdrop = [_image_layer(picture)] if (picture := _picture(level)) else []
    root.extend([_properties(level, path), *tilesets, *backdrop, layer])
    objects = layout.objects(level)
    if layout.locks_ground:
        layer.set("locked", "1")
    SubElement(root, "objectgroup", id="2", name=layout.object_layer).extend(objects)
    root.attrib |= {"nextlayerid": str(3 + len(backdrop)), "nextobjectid": str(len(objects) + 1)}
    return xml_file(root)


def _properties(level: Level, path: Path | None) -> Element:
    common = {
        "game": level.game,
        "level": level.name,
        "title": level.title,
        "theme": "" if _picture(level) else level.theme,
    }
    common |= {"about": level.about, "author": level.author, "variant": level.variant}
    if path:
        common[ORIGIN] = origin_note(level, path)
    properties = Element("properties")
    properties.extend([element("property", name=name, value=text) for name, text in common.items()])
    properties.extend(LAYOUTS[level.game].properties(level))
    return properties


def _picture(level: Level) -> str:
    """As its file is really spelt, since Tiled is stricter about that than we are."""
    files = files_used(level.game, level.theme, level.folder) if names_a_picture(level.theme) else {}
    return next(iter(files), "")


def _image_layer(picture: str) -> Element:
    layer = element("imagelayer", id=3, name="Backdrop", locked=1)
    layer.append(element("image", source=picture))
    return layer


def _tile_layer(tileset: Tileset, rows: Sequence[Sequence[Meaning]]) -> Element:
    layer = element("layer", id=1, name=tileset.name.title(), width=len(rows[0]), height=len(rows))
    lines = (",".join(str(tileset.gid(meaning)) for meaning in row) for row in rows)
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"
    return layer
