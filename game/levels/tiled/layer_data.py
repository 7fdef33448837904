"""A tile layer's cells, from any of the formats that Tiled stores them in."""

import re
import struct
import zlib
from base64 import b64decode
from xml.etree.ElementTree import Element

from game.levels.problems import LevelError, quoted
from game.levels.tiled.xml_files import damaged, described

_CELL = struct.Struct("<L")
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_USE_CSV = "in Map > Map Properties, set Tile Layer Format to CSV"


def cells(layer: Element, width: int, height: int) -> list[int]:
    """The tiles' numbers, row by row."""
    data = layer.find("data")
    if data is None:
        raise damaged(f"{described(layer)} has no data")
    encoding = data.get("encoding")
    if encoding not in ("csv", "base64"):
        raise LevelError(f"the layers are stored as {quoted(encoding) if encoding else 'XML'}: {_USE_CSV}")
    compression = data.get("compression")
    if compression not in (None, "", "zlib", "gzip"):
        method = "Zstandard (zstd)" if compression == "zstd" else quoted(compression)
        raise LevelError(f"the layers are compressed with {method}: {_USE_CSV}")
    found = _from_csv(layer, data) if encoding == "csv" else _from_base64(layer, data, width * height)
    if len(found) != width * height:
        raise damaged(f"{described(layer)} does not have {width} by {height} tiles")
    return found


def _from_csv(layer: Element, data: Element) -> list[int]:
    words = [word.strip() for word in (data.text or "").strip().removesuffix(",").split(",")]
    for word in words:
        if not re.fullmatch("[0-9]{1,10}", word):
            raise damaged(f"{described(layer)} has {quoted(word)} where a tile's number belongs")
    return list(map(int, words))


def _from_base64(layer: Element, data: Element, count: int) -> list[int]:
    try:
        packed = b64decode(data.text or "")
        if data.get("compression"):
            packed = _unpacked(packed, most=_CELL.size * (count + 1))
        return [cell for (cell,) in _CELL.iter_unpack(packed)]
    except (ValueError, zlib.error, struct.error) as error:
        raise damaged(f"the tiles of {described(layer)} cannot be unpacked") from error


def _unpacked(packed: bytes, most: int) -> bytes:
    """A megabyte can unpack to a gigabyte, so this stops just after what fits the map."""
    unpacker = zlib.decompressobj(_ZLIB_OR_GZIP)
    unpacked = unpacker.decompress(packed, most)
    if len(unpacked) < most and not unpacker.eof:
        raise zlib.error("cut off before the checksum")
    return unpacked
