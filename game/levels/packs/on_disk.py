"""The files of a pack that is not zipped."""

import os
import stat
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path

from game.levels import limits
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

_MOST_ENTRIES = 2 * limits.PACK_FILES
"""Files and folders. Someone may drop a whole disk."""
_JUNCTION = 0xA0000003
"""Windows' other kind of link."""


def levels_file_in(folder: Path) -> Path:
    """Raises Refused and OSError."""
    entries = _entries(folder)
    names = [entry.name for entry in entries]
    inner = (entry for entry in entries if entry.is_dir(follow_symlinks=False) and os.access(entry, os.R_OK))
    below = (f"{entry.name}/{other.name}" for entry in inner for other in _entries(entry))
    return folder / levels_file_among([*names, *islice(below, _MOST_ENTRIES)])


def members_of_folder(folder: Path) -> list[Member]:
    """The levels file first. Raises Refused and OSError."""
    levels = levels_file_in(folder)
    found = list(islice(_walk(levels.parent), _MOST_ENTRIES))
    if len(found) == _MOST_ENTRIES:
        raise Refused(TOO_MANY_FILES)
    if levels.is_dir():
        raise Refused(f"{levels.name} is a folder, and no file")
    files = {path.relative_to(levels.parent).as_posix(): path for path in (levels, *found)}
    return members_named(files, follow_links=False)


def members_named(files: Mapping[str, Path], follow_links: bool = True) -> list[Member]:
    """These files, under these names. Raises Refused and OSError."""
    members = []
    for written, path in files.items():
        name = "/".join(parts_of(written))
        status = path.stat(follow_symlinks=follow_links)
        if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION:
            raise link_refused(name)
        if stat.S_ISREG(status.st_mode):
            members.append(Member(name, status.st_size, status.st_mtime, partial(chunks_of, path)))
        elif not stat.S_ISDIR(status.st_mode):
            raise Refused(f"{quoted(name)} is no plain file: take it out")
    check_members(members)
    return members


def _entries(folder: os.PathLike[str]) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return list(islice((entry for entry in entries if not is_litter(entry.name)), _MOST_ENTRIES))


def _walk(top: Path) -> Iterator[Path]:
    folders = [top]
    for folder in folders:
        for entry in _entries(folder):
            yield Path(entry)
            if entry.is_dir(follow_symlinks=False):
                folders.append(Path(entry))


def chunks_of(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            while chunk := file.read(CHUNK):
                yield chunk
    except OSError as error:
        raise Refused(f"cannot read {quoted(path.name)}: {error.strerror}") from error
