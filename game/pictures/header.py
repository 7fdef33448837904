"""What a photo's file says about itself, before anything is decoded."""

import re
import struct
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.pictures import png

MOST_MEGABYTES = 30
MOST_MEGAPIXELS = 64
_MILLION = 1_000_000
MOST_BYTES = MOST_MEGABYTES * _MILLION

DAMAGED = "it is damaged, or was not copied to its end"
TOO_MANY_BYTES = f"it is larger than {MOST_MEGABYTES} MB: make a smaller copy"
TOO_MANY_PIXELS = f"it has more than {MOST_MEGAPIXELS} million pixels: make a smaller copy"
HEIC = "it is a HEIC photo: export it as a JPEG"
NO_PICTURE = "it is no picture that the game can read: use a JPEG, a PNG or an SVG"

_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_MOST_SEGMENTS = 2000
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_USUAL_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
_USUAL_JPEG_BITS = 8
_FOUR_CHANNELS = b"\4"
_JPEG_EXIF = 0xE1
_JPEG_END = b"\xff\xd9"
_PNG_END = b"IEND\xaeB`\x82"
_TAIL_BYTES = 4096
_QUICKLY_SUMMED_BYTES = 2_000_000
_EXIF_MARK = b"Exif\0\0"
_MOST_EXIF_BYTES = 65_536
_ORIENTATION_TAG = 0x0112
_EXIF_ENTRY_BYTES = 12


class PictureError(Exception):
    """Says why a picture cannot be shown."""


class Header(NamedTuple):
    width: int
    height: int
    exif: bytes = b""
    end_mark: bytes = b""
    """What a whole file has somewhere after `data_at`."""
    data_at: int = 0
    is_cmyk: bool = False


def read_header(path: Path) -> Header:
    """Raises PictureError and OSError."""
    if path.stat().st_size > MOST_BYTES:
        raise PictureError(TOO_MANY_BYTES)
    if not path.is_file():
        raise PictureError(DAMAGED)
    try:
        with path.open("rb") as file:
            header = _read_header(file)
    except (struct.error, ValueError) as error:
        raise PictureError(DAMAGED) from error
    if header.width * header.height > MOST_MEGAPIXELS * _MILLION:
        raise PictureError(TOO_MANY_PIXELS)
    if header.width <= 0 or header.height <= 0:
        raise PictureError(DAMAGED)
    return header


def check_whole(path: Path, header: Header) -> None:
    """The decoder would fill the missing part of a JPEG with grey. Raises PictureError and OSError."""
    size = path.stat().st_size
    with path.open("rb") as file:
        if header.end_mark == _PNG_END and size <= _QUICKLY_SUMMED_BYTES:
            try:
                png.split(file.read())
            except ValueError as error:
                raise PictureError(DAMAGED) from error
        # Some phones put a film behind the photo, so the mark may be far from the end.
        for start in (size - _TAIL_BYTES, 0):
            file.seek(max(start, header.data_at))
            if header.end_mark in file.read():
                return
    raise PictureError(DAMAGED)


def _read_header(file: BinaryIO) -> Header:
    """By the content, since a photo's name often has the wrong ending."""
    start = file.read(32)
    if start.startswith(b"\xff\xd8"):
        return _jpeg_header(file)
    if start.startswith(png.SIGNATURE):
        return _png_header(file, start)
    if re.match(rb"RIFF....WEBP", start, re.DOTALL):
        return _webp_header(file, start)
    if start.startswith(b"GIF8"):
        return Header(*struct.unpack_from("<2H", start, 6))
    if start.startswith(b"BM"):
        width, height = struct.unpack_from("<2i", start, 18)
        return Header(width, abs(height))
    if start[4:8] == b"ftyp" and start[8:12] in _HEIC_BRANDS:
        raise PictureError(HEIC)
    raise PictureError(NO_PICTURE)


def _jpeg_header(file: BinaryIO) -> Header:
    file.seek(2)
    exif = b""
    for _ in range(_MOST_SEGMENTS):
        lead, kind, length = struct.unpack(">BBH", file.read(4))
        if lead != 0xFF or kind == 0xFF:  # Padding between two segments is skipped byte by byte.
            file.seek(-3, 1)
            continue
        data = file.read(max(0, length - 2))
        if kind == _JPEG_EXIF and data.startswith(_EXIF_MARK):
            exif = exif or data
        elif kind in _JPEG_FRAMES:
            bits, height, width = struct.unpack_from(">B2H", data)
            if kind not in _USUAL_JPEG_FRAMES or bits != _USUAL_JPEG_BITS:
                raise PictureError(NO_PICTURE)
            return Header(width, height, exif, _JPEG_END, file.tell(), is_cmyk=data[5:6] == _FOUR_CHANNELS)
    raise ValueError("no frame")


def _png_header(file: BinaryIO, start: bytes) -> Header:
    width, height = struct.unpack_from(">2I", start, 16)
    file.seek(len(png.SIGNATURE))
    return Header(width, height, _exif_chunk(file, is_png=True), _PNG_END)


def _webp_header(file: BinaryIO, start: bytes) -> Header:
    kind = start[12:16]
    if kind == b"VP8X":
        file.seek(12)
        width, height = (int.from_bytes(start[at : at + 3], "little") + 1 for at in (24, 27))
        return Header(width, height, _exif_chunk(file, is_png=False))
    fourteen_bits = 0x3FFF
    if kind == b"VP8L":
        (bits,) = struct.unpack_from("<I", start, 21)
        return Header((bits & fourteen_bits) + 1, (bits >> 14 & fourteen_bits) + 1)
    width, height = struct.unpack_from("<2H", start, 26)
    return Header(width & fourteen_bits, height & fourteen_bits)


def _exif_chunk(file: BinaryIO, is_png: bool) -> bytes:
    """Both PNG and WebP are a row of chunks. In PNG a checksum follows each, and in WebP padding to an even length."""
    with suppress(struct.error):
        for _ in range(_MOST_SEGMENTS):
            if is_png:
                length, kind = struct.unpack(">I4s", file.read(8))
            else:
                kind, length = struct.unpack("<4sI", file.read(8))
            if kind.upper() == b"EXIF":
                return file.read(min(length, _MOST_EXIF_BYTES))
            file.seek(length + (4 if is_png else length % 2), 1)
    return b""


def orientation(exif: bytes) -> int:
    """The EXIF code for how the camera was held. If it cannot be read, it is 1, which means upright."""
    tiff = exif.removeprefix(_EXIF_MARK)
    order = "<" if tiff.startswith(b"II") else ">"
    with suppress(struct.error):
        (table,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, table)
        for entry in range(count):
            tag, value = struct.unpack_from(f"{order}H6xH", tiff, table + 2 + entry * _EXIF_ENTRY_BYTES)
            if tag == _ORIENTATION_TAG:
                return int(value)
    return 1
