"""Writes a level or a pack as one ZIP file for a friend, with the pictures that it uses and nothing private."""

import os
import re
import time
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.digests import digest
from game.files import drafting, read_at_most, sweep_drafts, write_atomically
from game.levels import text_cleanup
from game.levels.folder import LEVELS_FILE, contents, file_stem, levels_files_among, numbered
from game.levels.level import Level
from game.levels.packs.copies import files_of
from game.levels.packs.identity import IDENTITY_FILE, Identity
from game.levels.packs.members import Member, check_members
from game.levels.packs.metadata import without_metadata
from game.levels.packs.pack import Pack
from game.levels.pictures import all_files_used
from game.levels.problems import LevelError
from game.levels.reader import LevelFile, parse_levels, read_bytes
from game.levels.writer import level_to_yaml
from game.pictures.finding import leads_outside
from game.pictures.header import MOST_BYTES

PRESENTS_FOLDER = "presents"
_SECRET_FILE = "giver.txt"
"""Random letters, which set the presents of this data folder apart from everyone else's."""
_ID_BYTES = 8
_SECRET_BYTES = 16
_ZIP_YEARS = (315_619_200, 4_102_444_800)
"""In seconds since 1970. A ZIP file knows no date before 1980."""
_PLAIN_FILE = 0o100644 << 16
_COMMENT = re.compile(r"""(?:[^"'#]|(?<=\w)'|"(?:[^"\\]|\\.)*+"|'[^']*+'|["']|(?<=\S)#)*+(#.*)""")
_PATH = re.compile(r"[/\\]")


@dataclass(frozen=True)
class Present:
    title: str
    file: LevelFile
    """The levels that go into it, and where they were read."""
    pack: Pack | None = None
    """A pack's file goes in as it was typed. A single level is written anew."""

    @property
    def folder(self) -> Path:
        """Where its pictures are."""
        if self.pack:
            return self.pack.folder
        return self.file.levels[0].folder or self.file.path.parent

    @classmethod
    def of_pack(cls, pack: Pack) -> "Present":
        return cls(pack.own_title, pack.file, pack)

    @classmethod
    def of_level(cls, level: Level, path: Path, pack: Pack | None = None) -> "Present":
        """A friend's level that is passed on stays the same present."""
        if pack and len(pack.file.levels) == 1 and not pack.file.trail:
            return cls.of_pack(pack)
        return cls(level.title, LevelFile(path, [level]))


class Wrapped(NamedTuple):
    path: Path
    left_out: list[str]
    """The files that could not be freed of private notes, such as damaged ones. Their levels play without them."""
    other_levels: list[str]
    """The levels files that lie beside the pack's own, and are no part of it."""


def wrap(present: Present, home: Path, folder: Path | None = None) -> Wrapped:
    """Into `folder`, where it replaces an earlier copy of itself and nothing else. Raises LevelError."""
    folder = folder or home / PRESENTS_FOLDER
    levels = _levels_text(present)
    left_out: list[str] = []
    try:
        identity = _identity(present, home)
        sweep_drafts(folder)
        path = _place_for(present.title, identity, folder)
        with drafting(path) as draft, zipfile.ZipFile(draft, "w") as archive:
            archive.comment = _mark(identity)
            for name, data in [(LEVELS_FILE, levels), (IDENTITY_FILE, identity.encode())]:
                _add(archive, name, data, identity.made)
            for name, data in _pictures(present.file, present.folder, left_out):
                _add(archive, name, data, identity.made)
            # What the friend's game would refuse is refused here.
            check_members([Member(each.filename, each.file_size, 0, lambda: iter(())) for each in archive.infolist()])
    except OSError as error:
        raise LevelError(f"cannot write in {folder}: {error.strerror or error}") from error
    in_its_folder = files_of(present.pack) if present.pack else {}
    return Wrapped(path, left_out, levels_files_among(sorted(in_its_folder.keys() - {LEVELS_FILE})))


def _levels_text(present: Present) -> bytes:
    path = present.folder / present.file.path.name
    data = _without_paths(read_bytes(path)) if present.pack else level_to_yaml(present.file.levels[0]).encode()
    file = parse_levels(data, path)
    if file.problems:
        raise LevelError(f"{path.name}, line {file.problems[0].line}: {file.problems[0].message}")
    for warning in file.warnings:
        # The friend would not get that picture, but would learn where it lies.
        if leads_outside(warning.source[warning.column - 1 :].lstrip("\"'")):
            raise LevelError(warning.message.removeprefix("warning: "))
    if not file.levels and not file.trail:
        raise LevelError(f"there is no level in {path.name}")
    return data


def _without_paths(typed: bytes) -> bytes:
    """Comments help the friend to learn from the file. But one with a path, as to the schema, names the user."""
    lines = []
    for line in text_cleanup.split_lines(text_cleanup.decode(typed)):
        found = _COMMENT.match(line)
        lines.append(line[: found.start(1)].rstrip() if found and _PATH.search(found[1]) else line)
    return "\n".join(lines).encode()


def _pictures(file: LevelFile, folder: Path, left_out: list[str]) -> Iterator[tuple[str, bytes]]:
    """One at a time, since they can be large."""
    for name, path in sorted(all_files_used(file.levels, file.trail, folder).items()):
        try:
            data = read_at_most(path, MOST_BYTES)
            if len(data) > MOST_BYTES:
                raise ValueError("too large")
            data = _without_paths(data) if name.lower().endswith(".yaml") else without_metadata(data)
        except (OSError, ValueError):
            left_out.append(name)
        else:
            yield unicodedata.normalize("NFC", name), data


def _add(archive: zipfile.ZipFile, name: str, data: bytes, made: int) -> None:
    """Without the file's own date, which would tell when a photo was taken."""
    earliest, latest = _ZIP_YEARS
    member = zipfile.ZipInfo(name, time.localtime(min(max(made, earliest), latest))[:6])
    member.external_attr = _PLAIN_FILE
    is_text = name.lower().endswith((".yaml", ".svg"))
    archive.writestr(member, data, zipfile.ZIP_DEFLATED if is_text else zipfile.ZIP_STORED)


def _identity(present: Present, home: Path) -> Identity:
    """The same whenever this data folder gives the same thing, however that has been edited since."""
    if present.pack and present.pack.identity:
        return present.pack.identity
    source = Path(os.path.realpath(present.file.path))
    with suppress(ValueError):
        source = source.relative_to(os.path.realpath(home))  # The data folder may move to a new computer.
    names = [] if present.pack else [f"{level.game} {level.name}" for level in present.file.levels]
    what = _secret(home) + ascii([source.as_posix(), *names]).encode()
    return Identity(digest(what, _ID_BYTES).hex(), int(time.time()))


def _secret(home: Path) -> bytes:
    path = home / _SECRET_FILE
    if not contents(path).strip():
        write_atomically(path, os.urandom(_SECRET_BYTES).hex().encode())
    return contents(path).strip()


def _mark(identity: Identity) -> bytes:
    return f"Hop & Quack {identity.id[:100]!a}".encode()


def _place_for(title: str, identity: Identity, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)

    def is_taken(stem: str) -> bool:
        path = folder / f"{stem}.zip"
        with suppress(OSError, ValueError, zipfile.BadZipFile):
            if path.is_file():
                with zipfile.ZipFile(path) as earlier:
                    return earlier.comment != _mark(identity)
        return os.path.lexists(path)

    return folder / f"{numbered(file_stem(title), is_taken)}.zip"
