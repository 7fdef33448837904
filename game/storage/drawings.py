"""The Doodlers that people have drawn. Each is a PNG file in its owner's folder, with the eyes noted in a text chunk.

A drawing that is changed gets a new name. So no earlier one is lost, an old game keeps the figure that it was played
with, and no cache can be out of date.
"""

import json
import os
import re
import struct
import time
import zlib
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from game.files import read_at_most, write_atomically
from game.pictures import png
from game.storage.fields import read_fields
from game.storage.formats import Format
from game.storage.saver import Saver

SIDE = 512
"""A drawing is a square of so many pixels."""
FORMAT = Format("drawing", most_bytes=2_000_000)

_ROW_BYTES = SIDE * 4
_EIGHT_BIT_RGBA = (8, 6, 0, 0, 0)
_HEADER = png.Chunk(b"IHDR", struct.pack(">2I5B", SIDE, SIDE, *_EIGHT_BIT_RGBA))
_UNFILTERED = b"\0"
_KEYWORD = b"Doodler\0"
_NAME = re.compile(r"(?P<person>[a-z0-9]{8,32})-(?P<stamp>[0-9a-f]{16})")


@dataclass(frozen=True)
class Eye:
    x: int
    y: int


@dataclass(frozen=True)
class _Notes:
    format: int
    eyes: tuple[Eye, ...] = ()


@dataclass(frozen=True)
class Drawing:
    packed: bytes
    """The pixels, compressed as in a PNG file, which keeps a long undo history small."""
    eyes: tuple[Eye, ...] = ()
    """Two; or none, and then they find their own place."""

    @classmethod
    def of(cls, rgba: bytes, eyes: tuple[Eye, ...] = ()) -> "Drawing":
        rows = b"".join(_UNFILTERED + rgba[start : start + _ROW_BYTES] for start in range(0, len(rgba), _ROW_BYTES))
        return cls(zlib.compress(rows, zlib.Z_BEST_SPEED), eyes)

    @property
    def as_png(self) -> bytes:
        """A PNG file of the pixels alone."""
        return png.joined([_HEADER, png.Chunk(b"IDAT", self.packed)])


def to_file(drawing: Drawing) -> bytes:
    notes = json.dumps(asdict(_Notes(FORMAT.version, drawing.eyes))).encode()
    return png.joined([_HEADER, png.Chunk(b"tEXt", _KEYWORD + notes), png.Chunk(b"IDAT", drawing.packed)])


def from_file(file: bytes) -> Drawing:
    """Raises ValueError. A paint program may have dropped the notes, and that costs only the eyes' places."""
    chunks = png.split(file)
    if chunks[:1] != [_HEADER]:
        raise ValueError(f"a drawing has {SIDE} by {SIDE} pixels, with transparency")
    eyes: tuple[Eye, ...] = ()
    for chunk in chunks:
        if chunk.kind == b"tEXt" and chunk.data.startswith(_KEYWORD):
            notes, _ = read_fields(_Notes, FORMAT.read(chunk.data.removeprefix(_KEYWORD)))
            if notes and _are_a_pair_on_the_paper(notes.eyes):
                eyes = notes.eyes
    return Drawing(b"".join(chunk.data for chunk in chunks if chunk.kind == b"IDAT"), eyes)


def _are_a_pair_on_the_paper(eyes: tuple[Eye, ...]) -> bool:
    return len(eyes) == 2 and all(0 <= eye.x <= SIDE and 0 <= eye.y <= SIDE for eye in eyes)


class Drawings:
    def __init__(self, home: Path, saver: Saver) -> None:
        self._home = home
        self._saver = saver
        self._unwritten: dict[str, Drawing] = {}

    def new_name(self, person_id: str) -> str:
        """A person's names sort by age."""
        return f"{person_id}-{time.time_ns() // 1_000_000:012x}{os.urandom(2).hex()}"

    def keep(self, name: str, drawing: Drawing) -> None:
        """It can be found at once, and is saved in the background."""
        path = self.path(name)
        assert path
        self._unwritten[name] = drawing
        self._saver.write(path, partial(self._write, name, path, drawing), "family")

    def _write(self, name: str, path: Path, drawing: Drawing) -> None:
        write_atomically(path, to_file(drawing))
        if self._unwritten.get(name) is drawing:
            del self._unwritten[name]

    def find(self, name: str) -> Drawing | None:
        """None if it has gone or is damaged."""
        if drawing := self._unwritten.get(name):
            return drawing
        path = self.path(name)
        try:
            return from_file(read_at_most(path, FORMAT.most_bytes)) if path and path.is_file() else None
        except (OSError, ValueError):
            return None

    def names(self, person_id: str) -> list[str]:
        """The newest first."""
        names = set(self._unwritten.copy())
        try:
            files = list(self._folder_of(person_id).glob("doodler-*.png"))
        except OSError:
            files = []
        names |= {file.stem.replace("doodler", person_id, 1) for file in files}
        return sorted((name for name in names if _owner(name) == person_id), reverse=True)

    def _folder_of(self, person_id: str) -> Path:
        return self._home / "people" / person_id

    def path(self, name: str) -> Path | None:
        """None for what is no name of a drawing: a record from elsewhere may hold anything."""
        found = _NAME.fullmatch(name)
        return self._folder_of(found["person"]) / f"doodler-{found['stamp']}.png" if found else None


def _owner(name: str) -> str | None:
    found = _NAME.fullmatch(name)
    return found["person"] if found else None
