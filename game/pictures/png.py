"""The chunks that a PNG file is made of."""

import struct
import zlib
from collections.abc import Iterable
from typing import NamedTuple

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_HEAD = struct.Struct(">I4s")
_CHECKSUM_BYTES = 4


class Chunk(NamedTuple):
    kind: bytes
    data: bytes

    @property
    def checksum(self) -> bytes:
        return zlib.crc32(self.data, zlib.crc32(self.kind)).to_bytes(_CHECKSUM_BYTES)


def joined(chunks: Iterable[Chunk]) -> bytes:
    """The file. Its closing chunk is added."""
    closed = [*chunks, Chunk(b"IEND", b"")]
    return SIGNATURE + b"".join(_HEAD.pack(len(each.data), each.kind) + each.data + each.checksum for each in closed)


def split(file: bytes) -> list[Chunk]:
    """All before the closing chunk. Raises ValueError."""
    if not file.startswith(SIGNATURE):
        raise ValueError("this is no PNG file")
    chunks: list[Chunk] = []
    position = len(SIGNATURE)
    while position + _HEAD.size <= len(file):
        length, kind = _HEAD.unpack_from(file, position)
        start = position + _HEAD.size
        chunk = Chunk(kind, file[start : start + length])
        position = start + length + _CHECKSUM_BYTES
        if file[start + length : position] != chunk.checksum:
            break
        if kind == b"IEND":
            return chunks
        chunks.append(chunk)
    raise ValueError("the file is damaged, or has been cut off")
