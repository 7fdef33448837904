"""What every stored JSON file has in common: its text, its limits, its version and the migrations between versions."""

import codecs
import json
import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from game.storage.fields import read_fields

MOST_DEPTH = 20

Document = dict[str, Any]
Migration = Callable[[Document], Document]

_BEFORE_AN_ITEM = re.compile(r"[\s,]*")


class FormatError(ValueError):
    """Says where a file is wrong, and why."""


class NewerFormat(FormatError):
    """Not damaged: only this program is too old for the file."""


@dataclass(frozen=True)
class _Versioned:
    format: int


@dataclass(frozen=True)
class Format:
    noun: str
    """What messages call such a file."""
    most_bytes: int
    migrations: tuple[Migration, ...] = ()
    """The first turns format 1 into format 2, and so on. A new field that has a default needs none."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def read(self, data: bytes) -> Document:
        """The file's document in today's format. Raises FormatError."""
        if len(data) > self.most_bytes:
            raise FormatError(f"the file is larger than {self.most_bytes:,} bytes, the limit for a {self.noun}")
        return self.migrated(self._parse(text_of(data)))

    def migrated(self, document: Document) -> Document:
        versioned, faults = read_fields(_Versioned, document)
        if versioned is None:
            raise FormatError(str(faults[0]))
        found = versioned.format
        if found > self.version:
            raise NewerFormat(f"format: {found} comes from a newer Hop & Quack; this one reads format {self.version}")
        if found < 1:
            raise FormatError(f"format: there is no format {found}")
        for migrate in self.migrations[found - 1 :]:
            document = migrate(document)
        return document | {"format": self.version}

    def _parse(self, text: str) -> Document:
        if not text.strip():
            raise FormatError("the file is empty")
        too_deep = FormatError(f"the file is nested more than {MOST_DEPTH} deep, the limit for a {self.noun}")
        try:
            document = _DECODER.decode(text)
        except json.JSONDecodeError as error:
            raise FormatError(f"line {error.lineno}, column {error.colno}: {_cause(error)}") from error
        except RecursionError:
            raise too_deep from None
        if _is_too_deep(document):
            raise too_deep
        if not isinstance(document, dict):
            raise FormatError(f'a {self.noun} is a JSON object, which starts like {{"format": 1, ...')
        return document


def text_of(data: bytes) -> str:
    """In any of the encodings that Notepad saves. Half a letter at the end of a cut-off file is dropped."""
    try:
        return codecs.getincrementaldecoder(json.detect_encoding(data))().decode(data)
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def salvage(text: str, keys: Iterable[str], lists: Collection[str]) -> tuple[Document, set[str]]:
    """Those of the keys that can still be read in broken JSON, and those that cannot.

    Each of the `lists` is worth having in part, and keeps its items up to the damage.
    """
    document: Document = {}
    lost: set[str] = set()
    next_key = re.compile(rf'"({"|".join(keys)})"\s*:\s*')
    position = 0
    while found := next_key.search(text, position):
        key = found[1]
        position = found.end()
        if key in document or key in lost:
            continue
        try:
            document[key], position = _value_at(text, position)
        except ValueError:
            if key in lists and text.startswith("[", position):
                document[key] = _whole_items(text, position + 1)
            else:
                lost.add(key)
    return document, lost


def _whole_items(text: str, position: int) -> list[object]:
    items = []
    with suppress(ValueError):
        while gap := _BEFORE_AN_ITEM.match(text, position):
            item, position = _value_at(text, gap.end())
            items.append(item)
    return items


def _value_at(text: str, position: int) -> tuple[object, int]:
    """The value, and where it ends. Raises ValueError."""
    try:
        value, end = _DECODER.raw_decode(text, position)
    except RecursionError:
        raise ValueError("nested too deep") from None
    if isinstance(value, list | dict) and _is_too_deep(value):
        raise ValueError("nested too deep")
    if end == len(text) and text[-1].isdigit():
        raise ValueError("the number may have been cut short")
    return value, end


def _is_too_deep(document: object) -> bool:
    nests = [document] if isinstance(document, dict | list) else []
    for _ in range(MOST_DEPTH):
        contents = (nest.values() if isinstance(nest, dict) else nest for nest in nests)
        nests = [item for items in contents for item in items if isinstance(item, dict | list)]
        if not nests:
            return False
    return True


def _cause(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return "the file ends too early: it has been cut off, or a closing quote or bracket is missing"
    if rest.startswith(("//", "/*", "#", "```")):
        return "JSON allows no comments or other text around its values: take this line out"
    if rest.startswith((",", "]", "}")) and error.doc[: error.pos + 1].rstrip("]}").rstrip().endswith(","):
        return "there is one comma too many, here or just before"
    return "this is not valid JSON: look for a missing or extra comma, quote or bracket here, or just before"


def _integer(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise FormatError(f"the number that starts with {digits[:12]} has too many digits") from None


_DECODER = json.JSONDecoder(parse_int=_integer)
