"""A dataclass in a JSON file that people may edit, and that several running copies change without loss."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from game.files import patiently, read_at_most, taking_turns, write_atomically
from game.storage.aside import copy_aside
from game.storage.fields import read_fields
from game.storage.formats import Document, Format, FormatError, NewerFormat, salvage, text_of

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_T = TypeVar("_T", bound="DataclassInstance")


class Damaged(NamedTuple):
    """The good values have been kept."""

    cause: str
    copy: Path | None = None
    """Where the file is kept as it was found."""


class Unreadable(NamedTuple):
    cause: str


class Newer:
    """A newer version's file is not ours to rewrite, so changes last only until the window closes."""


Trouble = Damaged | Unreadable | Newer


class _Contents(NamedTuple, Generic[_T]):
    value: _T
    document: Document
    """Also the keys that we do not know."""
    trouble: Trouble | None = None


class SharedFile(Generic[_T]):
    def __init__(self, path: Path, kind: type[_T], file_format: Format, collections: tuple[str, ...] = ()) -> None:
        """Every field of `kind` has a default. Those in `collections` are merged item by item.

        Items that are dataclasses with an `id` are merged field by field.
        """
        self.path = path
        self.trouble: Trouble | None = None
        """What was last found wrong with the file, for the window to tell."""
        self._kind = kind
        self._format = file_format
        self._collections = collections

    def load(self) -> _T:
        """Never raises. A damaged file is mended, and a copy of it kept aside."""
        try:
            contents = self._understand(self._read())
        except OSError as error:
            self.trouble = Unreadable(error.strerror or str(error))
            return self._kind()
        self.trouble = contents.trouble
        if isinstance(contents.trouble, Damaged):
            with suppress(OSError):
                self.save(contents.value, contents.value)
        return contents.value

    def peek(self) -> _T | None:
        """What the file holds now, if it is there and sound. It mends nothing and notes no trouble."""
        with suppress(OSError):
            contents = self._understand(self._read())
            if contents.document and contents.trouble is None:
                return contents.value
        return None

    def save(self, before: _T, after: _T) -> None:
        """Writes only what changed, so that the changes of others survive. Raises OSError."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with taking_turns(self.path.parent):
            contents = self._understand(patiently(self._read))
            if isinstance(contents.trouble, Newer):
                return
            if isinstance(contents.trouble, Damaged):
                self.trouble = Damaged(contents.trouble.cause, copy_aside(self.path.parent, self.path))
            document = {"format": self._format.version} | asdict(after) | contents.document
            if contents.trouble:
                document |= self._lost_items(asdict(before), document)
            document |= self._changes(asdict(before), asdict(after), document)
            text = json.dumps(document, ensure_ascii=False, indent=1) + "\n"
            write_atomically(self.path, text.encode(errors="backslashreplace"))

    def with_new_keys(self, document: Document) -> Document:
        """For a key that an older file lacks, and whose default would not suit that file's owner."""
        return document

    def _changes(self, before: Document, after: Document, theirs: Document) -> Document:
        changes = {key: value for key, value in after.items() if value != before[key]}
        for key in changes.keys() & self._collections:
            changes[key] = _merged(before[key], after[key], theirs[key])
        return changes

    def _lost_items(self, before: Document, theirs: Document) -> Document:
        """What is missing from a damaged file has not been removed on purpose, so it comes back."""
        return {key: _merged((), before[key], theirs[key]) for key in self._collections}

    def _read(self) -> bytes | None:
        try:
            return read_at_most(self.path, self._format.most_bytes)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _understand(self, data: bytes | None) -> _Contents[_T]:
        if data is None:
            return _Contents(self._kind(), {})
        causes: list[str] = []
        try:
            document = self._readable_part(data, causes)
        except NewerFormat:
            return _Contents(self._kind(), {}, Newer())
        document = self.with_new_keys(document)
        value, faults = read_fields(self._kind, document)
        assert value is not None
        causes += map(str, faults)
        if not causes:
            return _Contents(value, document)
        mended = {key: good for key, good in asdict(value).items() if key in document}
        return _Contents(value, document | mended, Damaged(causes[0]))

    def _readable_part(self, data: bytes, causes: list[str]) -> Document:
        """Adds to `causes` if that is not the whole file. Raises NewerFormat."""
        try:
            return self._format.read(data)
        except NewerFormat:
            raise
        except FormatError as error:
            causes.append(str(error))
        keys = ["format", *(field.name for field in fields(self._kind))]
        document, _ = salvage(text_of(data), keys, self._collections)
        if type(document.get("format")) is not int or document["format"] < 1:
            document["format"] = self._format.version
        return self._format.migrated(document)


def _merged(before: Sequence[Any], after: Sequence[Any], theirs: Sequence[Any]) -> list[Any]:
    """Their items, less those that we have removed, with our changes, and with our new ones."""
    old = {_identity(item): item for item in before}
    ours = {_identity(item): item for item in after}
    merged = {}
    for item in theirs:
        key = _identity(item)
        if key not in old:
            merged[key] = item
        elif key in ours:
            merged[key] = _merged_item(old[key], ours[key], item)
    new = [item for key, item in ours.items() if key not in old and key not in merged]
    return [*merged.values(), *new]


def _merged_item(before: Any, after: Any, theirs: Any) -> Any:
    if before == after:
        return theirs
    merged = dict(theirs)
    for key, value in after.items():
        if value == before[key]:
            continue
        is_a_list = isinstance(value, tuple) and isinstance(theirs.get(key), list | tuple)
        merged[key] = _merged(before[key], value, theirs[key]) if is_a_list else value
    return merged


def _identity(item: Any) -> str:
    if isinstance(item, dict):
        item = item.get("id", item)
    return json.dumps(item, sort_keys=True)
