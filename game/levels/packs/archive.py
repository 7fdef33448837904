"""The files in a ZIP file. Nothing that it says about itself is trusted."""

import io
import stat
import struct
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import pairwise
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.levels.packs.members import (
    CHUNK,
    TOO_MANY_FILES,
    Member,
    Refused,
    check_members,
    is_litter,
    levels_file_among,
    link_refused,
    parts_of,
)
from game.levels.problems import quoted

_RATION = 4 * CHUNK
"""Enough for a chunk, and for the list of 500 files with the Finder's shadow of each."""
_ENCRYPTED = 0x1
_NAMED_IN_UTF8 = 0x800
_SHORTEST_HEADER = 30
_METHODS = {9: "Deflate64", 12: "BZip2", 14: "LZMA", 93: "Zstandard", 95: "XZ", 98: "PPMd"}
_SIGNS_OF_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, RuntimeError, OSError)
_ASK_AGAIN = "ask for it again, or pack it again"


class _Overdrawn(Exception):
    pass


class _RationedFile(io.BufferedReader):
    """Gives only so much at one go. `zipfile` would read a list of a million files, or endless filler, in one call."""

    left = _RATION

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(self.left + 1 if size is None or size < 0 else min(size, self.left + 1))
        self.left -= len(data)
        if self.left < 0:
            raise _Overdrawn
        return data


@contextmanager
def members_of_zip(path: Path) -> Iterator[list[Member]]:
    """The levels file first. Raises Refused and OSError."""
    with _RationedFile(io.FileIO(path)) as file:
        try:
            archive = ZipFile(file)
        except _Overdrawn:
            raise Refused(TOO_MANY_FILES) from None
        except _SIGNS_OF_DAMAGE as error:
            raise Refused(f"it is damaged or incomplete, or no ZIP file at all: {_ASK_AGAIN}") from error
        with archive:
            yield _members(archive, file)


def _members(archive: ZipFile, file: _RationedFile) -> list[Member]:
    members = []
    for info in archive.infolist():
        name = _name_of(info)
        parts = parts_of(name)
        if stat.S_ISLNK(info.external_attr >> 16):
            raise link_refused(name)
        if parts and not name.endswith(("/", "\\")) and not any(map(is_litter, parts)):
            _check_packing(info, name)
            chunks = partial(_chunks, archive, file, info)
            members.append(Member("/".join(parts), info.file_size, _time_of(info), chunks))
    check_members(members)
    for one, following in pairwise(sorted(archive.infolist(), key=lambda info: info.header_offset)):
        if one.header_offset + _SHORTEST_HEADER + one.compress_size > following.header_offset:
            raise Refused(f"it is damaged, since its files overlap: {_ASK_AGAIN}")
    levels = levels_file_among(member.name for member in members)
    top = levels[: levels.rfind("/") + 1]
    members.sort(key=lambda member: member.name != levels)
    return [member._replace(name=member.name.removeprefix(top)) for member in members if member.name.startswith(top)]


def _name_of(info: ZipInfo) -> str:
    """The Finder writes UTF-8 without saying so, and Explorer the code page of DOS."""
    if not info.flag_bits & _NAMED_IN_UTF8:
        for encoding in ("utf-8", "cp850"):
            with suppress(UnicodeError):
                return info.filename.encode("cp437").decode(encoding)
    return info.filename


def _time_of(info: ZipInfo) -> float:
    try:
        return time.mktime((*info.date_time, 0, 0, -1))
    except (OverflowError, ValueError):
        return 0


def _check_packing(info: ZipInfo, name: str) -> None:
    if info.flag_bits & _ENCRYPTED:
        raise Refused("it is encrypted with a password: unpack it yourself, and take the folder")
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        method = _METHODS.get(info.compress_type, f"method {info.compress_type}")
        packed = f"{quoted(name)} is compressed with {method}, which the game cannot read"
        raise Refused(f"{packed}: unpack it yourself, and take the folder")


def _chunks(archive: ZipFile, file: _RationedFile, info: ZipInfo) -> Iterator[bytes]:
    """`zipfile` stops at the size that the list has named, and then finds the checksum wrong if there was more."""
    try:
        file.left = _RATION
        with archive.open(info) as packed:
            while chunk := packed.read(CHUNK):
                yield chunk
                file.left = _RATION
    except (_Overdrawn, *_SIGNS_OF_DAMAGE) as error:
        raise Refused(f"{quoted(_name_of(info))} in it is damaged: {_ASK_AGAIN}") from error
