"""A picture file: what its header says, why it is refused, and a small upright copy of it."""

import re
import struct
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

import pygame
from pygame import Surface, Vector2

from game.storage import png
from game.ui.kit.text.words import Line, shown
from game.ui.play.drawn.crayons import on_white

MOST_MEGABYTES = 30
MOST_MEGAPIXELS = 64
_MILLION = 1_000_000
_SUFFIXES = "jpg jpeg jpe jfif png webp bmp gif heic heif avif tif tiff dng"
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_MOST_SEGMENTS = 2000
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_EXIF = 0xE1
_JPEG_END = b"\xff\xd9"
_EXIF_MARK = b"Exif\0\0"
_MOST_EXIF_BYTES = 65_536
_ORIENTATION_TAG = 0x0112
_EXIF_ENTRY_BYTES = 12
_UPRIGHT = {
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 90),
    6: (False, -90),
    7: (True, -90),
    8: (False, 90),
}
"""By EXIF orientation: whether to mirror the picture, and how far to turn it then."""

_DAMAGED = shown("The picture is damaged, or was not copied to its end.")


class PhotoRefused(Exception):
    def __init__(self, reason: Line) -> None:
        super().__init__(reason)
        self.reason = reason


class Header(NamedTuple):
    width: int
    height: int
    exif: bytes = b""
    jpeg_data_at: int | None = None


def is_image_file(path: Path) -> bool:
    return path.suffix.lower().removeprefix(".") in _SUFFIXES.split()


def checked_header(path: Path) -> Header:
    """Quick, whatever the file's size. Raises PhotoRefused."""
    try:
        if path.stat().st_size > MOST_MEGABYTES * _MILLION:
            raise PhotoRefused(shown("The picture is larger than {most} MB. Make a smaller copy.", most=MOST_MEGABYTES))
        if not path.is_file():
            raise PhotoRefused(_DAMAGED)
        with path.open("rb") as file:
            header = _read_header(file)
    except OSError as error:
        raise PhotoRefused(shown("The picture can't be read: {cause}", cause=error.strerror or str(error))) from error
    except (struct.error, ValueError) as error:
        raise PhotoRefused(_DAMAGED) from error
    if header.width * header.height > MOST_MEGAPIXELS * _MILLION:
        reason = shown("The picture has more than {most} million pixels. Make a smaller copy.", most=MOST_MEGAPIXELS)
        raise PhotoRefused(reason)
    if header.width <= 0 or header.height <= 0:
        raise PhotoRefused(_DAMAGED)
    return header


def small_copy(path: Path, side: int) -> Surface:
    """Upright, opaque, and with that longer side. It is slow, but lets other threads run. Raises PhotoRefused."""
    header = checked_header(path)
    try:
        # The decoder would fill the missing part of a JPEG with grey.
        if header.jpeg_data_at and path.read_bytes().find(_JPEG_END, header.jpeg_data_at) < 0:
            raise PhotoRefused(_DAMAGED)
        image = pygame.image.load(path)
    except (OSError, pygame.error, MemoryError) as error:
        raise PhotoRefused(_DAMAGED) from error
    size = [max(1, round(length)) for length in Vector2(image.size) * side / max(image.size)]
    # Smoothing the whole photo would take a second copy of it in memory.
    image = pygame.transform.scale(image, Vector2(size) * 3)
    image = pygame.transform.smoothscale(on_white(image), size)
    mirrored, turn = _UPRIGHT.get(_orientation(header.exif), (False, 0))
    return pygame.transform.rotate(pygame.transform.flip(image, mirrored, False), turn)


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
        raise PhotoRefused(shown("This is a HEIC photo, which the game can't read. Export it as a JPEG."))
    raise PhotoRefused(shown("This is no picture that the game can read. Use a JPEG or a PNG."))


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
            height, width = struct.unpack_from(">2H", data, 1)
            return Header(width, height, exif, file.tell())
    raise ValueError("no frame")


def _png_header(file: BinaryIO, start: bytes) -> Header:
    width, height = struct.unpack_from(">2I", start, 16)
    file.seek(len(png.SIGNATURE))
    return Header(width, height, _exif_chunk(file, is_png=True))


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


def _orientation(exif: bytes) -> int:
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
