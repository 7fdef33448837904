"""A picture or a sound without what it tells about its maker: place, time, camera, names, paths, thumbnails.

Only what is known to be needed is kept, so a kind of note that is invented later goes too. No pixel is encoded anew.
"""

import re
import struct
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import tostring

from game.pictures import png
from game.pictures.header import PictureError, orientation
from game.pictures.svg_file import read_svg

_JPEG_START = b"\xff\xd8"
_JFIF, _EXIF, _PROFILE, _ADOBE, _COMMENT, _SCAN, _END = 0xE0, 0xE1, 0xE2, 0xEE, 0xFE, 0xDA, 0xD9
_JPEG_NOTES = (*range(0xE0, 0xF0), _COMMENT)
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_SEARCHED_AT_ONCE = 200_000
"""In bytes. A search keeps every other thread waiting, and so the frames."""
_EXIF_MARK = b"Exif\0\0"
_HEADER_BYTES = 12
"""Of a JFIF segment before its thumbnail, and of an Adobe segment."""

_PNG_KEPT = (b"IHDR", b"PLTE", b"IDAT", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"sBIT", b"cICP", b"pHYs")

_WEBP_START = re.compile(rb"RIFF....WEBP", re.DOTALL)
_WEBP_KEPT = (b"VP8X", b"ICCP", b"ALPH", b"VP8 ", b"VP8L")
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 0x08, 0x04

_SVG_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_LINK_OUTSIDE = re.compile(r"""url\((?!#)[^"]*|(?<=href=")[^#"][^"]*""")

_OGG_START = b"OggS"
_OGG_HEAD_BYTES = 27
_OGG_CHECKSUM_AT = 22
_OGG_TAGS = re.compile(rb"\x03vorbis|OpusTags")
_OGG_FULL_PIECE = 255
"""A packet ends with its first piece that is shorter."""
_MIRRORED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def without_metadata(file: bytes) -> bytes:
    """By its content, since a photo's name often has the wrong ending. Raises ValueError if it is damaged."""
    try:
        if file.startswith(_JPEG_START):
            return b"".join(_jpeg_parts(file))
        if file.startswith(png.SIGNATURE):
            return png.joined(_png_chunks(file))
        if _WEBP_START.match(file):
            return _webp(file)
        if file.startswith(_OGG_START):
            return _ogg_with_blank_tags(file)
        return _svg(file)
    except (struct.error, PictureError, LookupError) as error:
        raise ValueError("this is no whole JPEG, PNG, SVG or OGG") from error


def _orientation_alone(exif: bytes) -> bytes:
    """An EXIF table with one entry. Empty for a photo that is upright anyway."""
    code = orientation(exif)
    return b"" if code == 1 else b"MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x0112, 3, 1, code, 0, 0)


def _jpeg_parts(file: bytes) -> Iterator[bytes | memoryview]:
    """Up to the first picture's end. Phones put depth maps and whole films behind it."""
    yield _JPEG_START
    position = _next_marker(file, len(_JPEG_START))
    has_had_exif = False
    while (kind := file[position + 1]) != _END:
        (length,) = struct.unpack_from(">H", file, position + 2)
        end = position + 2 + length
        data = file[position + 4 : end]
        following = _next_marker(file, end)
        if kind not in _JPEG_NOTES:
            yield memoryview(file)[position : following if kind == _SCAN else end]
        elif kind == _EXIF and data.startswith(_EXIF_MARK) and not has_had_exif:
            has_had_exif = True
            if table := _orientation_alone(data):
                yield _segment(kind, _EXIF_MARK + table)
        elif kept := _about_colours(kind, data):
            yield _segment(kind, kept)
        position = following
    yield file[position : position + 2]


def _about_colours(kind: int, data: bytes) -> bytes:
    if kind == _JFIF and data.startswith(b"JFIF\0"):
        return data[:_HEADER_BYTES] + bytes(2)  # A thumbnail of 0 by 0.
    if kind == _ADOBE and data.startswith(b"Adobe"):
        return data[:_HEADER_BYTES]
    return data if kind == _PROFILE and data.startswith(b"ICC_PROFILE\0") else b""


def _next_marker(file: bytes, position: int) -> int:
    for start in range(position, len(file), _SEARCHED_AT_ONCE):
        if found := _JPEG_MARKER.search(file, start, start + _SEARCHED_AT_ONCE + 1):
            return found.start()
    raise ValueError("the JPEG has been cut off")


def _segment(kind: int, data: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, kind, len(data) + 2) + data


def _png_chunks(file: bytes) -> Iterator[png.Chunk]:
    for kind, data in png.split(file):
        if kind in _PNG_KEPT:
            yield png.Chunk(kind, data)
        elif kind == b"iCCP":  # The profile's name is free text.
            yield png.Chunk(kind, b"ICC\0" + data.partition(b"\0")[2])
        elif kind == b"eXIf" and (table := _orientation_alone(data)):
            yield png.Chunk(kind, table)


def _webp(file: bytes) -> bytes:
    """Browsers save these under a JPEG's name."""
    (size,) = struct.unpack_from("<I", file, 4)
    chunks: dict[bytes, bytes] = {}
    position = len(b"RIFF....WEBP")
    while position < size:
        kind, length = struct.unpack_from("<4sI", file, position)
        (data,) = struct.unpack_from(f"{length}s", file, position + 8)
        if kind in _WEBP_KEPT:
            chunks[kind] = data
        elif kind == b"EXIF" and (table := _orientation_alone(data)):
            chunks[kind] = table
        position += 8 + length + length % 2
    if header := chunks.get(b"VP8X"):
        gone = _WEBP_HAS_XMP if b"EXIF" in chunks else _WEBP_HAS_XMP | _WEBP_HAS_EXIF
        chunks[b"VP8X"] = bytes([header[0] & ~gone]) + header[1:]
    return _riff_chunk(b"RIFF", b"WEBP" + b"".join(map(_riff_chunk, chunks, chunks.values())))


def _riff_chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack("<4sI", kind, len(data)) + data + bytes(len(data) % 2)


def _svg(file: bytes) -> bytes:
    """Only what the game draws, which is neither an editor's notes nor an embedded photo."""
    root = read_svg(file).root
    root.attrib |= _SVG_NAMESPACES
    return _LINK_OUTSIDE.sub("none", tostring(root, encoding="unicode")).encode()


def _ogg_with_blank_tags(file: bytes) -> bytes:
    """The tags are the packet that begins the second page. They keep their length, so that no page has to move."""
    start = file.index(_OGG_START, _OGG_HEAD_BYTES)
    copy = bytearray(file)
    blank = b""
    while True:
        pieces = file[start + _OGG_HEAD_BYTES :][: file[start + _OGG_HEAD_BYTES - 1]]
        body = start + _OGG_HEAD_BYTES + len(pieces)
        if not blank:
            mark = _OGG_TAGS.match(file, body)
            if mark is None:
                raise ValueError("this is neither Vorbis nor Opus")
            blank = mark[0] + bytes(8) + b"\1"  # No maker, no tags, and the bit that closes Vorbis' list.
        full = len(pieces) - len(pieces.lstrip(bytes([_OGG_FULL_PIECE])))
        length = sum(pieces[: full + 1])
        copy[body : body + length] = blank.ljust(length, b"\0")[:length]
        end = body + sum(pieces)
        copy[start:end] = with_ogg_checksum(copy[start:end])
        if full < len(pieces):
            return bytes(copy)
        start, blank = end, b"\0"


def with_ogg_checksum(page: bytearray) -> bytearray:
    """It is zlib's with all bits mirrored, and without the inversions at either end."""
    place = slice(_OGG_CHECKSUM_AT, _OGG_CHECKSUM_AT + 4)
    page[place] = bytes(4)
    all_ones = 0xFFFFFFFF
    checksum = zlib.crc32(page.translate(_MIRRORED_BITS), all_ones) ^ all_ones
    page[place] = checksum.to_bytes(4, "big").translate(_MIRRORED_BITS)
    return page
