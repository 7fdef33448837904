"""Copying a pack's files into a folder of the game's, a little at a time."""

import atexit
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from game.levels.folder import (
    LEVELS_FILE,
    OWN_DRAFTS,
    contents,
    could_hold_levels,
    download_name,
    file_stem,
    is_in_a_theme,
)
from game.levels.packs.archive import members_of_zip
from game.levels.packs.members import Member, Refused
from game.levels.packs.on_disk import members_of_folder
from game.slices import Thinking

_VERSION_FILE = ".version"
"""Of the ZIP file that a folder was unpacked from. No pack brings a hidden file along."""


@contextmanager
def members_of(place: Path) -> Iterator[list[Member]]:
    """Of a folder or a ZIP file, the levels file first. Raises Refused and OSError."""
    if place.is_dir():
        yield members_of_folder(place)
    else:
        with members_of_zip(place) as members:
            yield members


@contextmanager
def refusing() -> Iterator[None]:
    """Makes a refusal of whatever the disk objects to."""
    try:
        yield
    except OSError as error:
        raise Refused(f"cannot open the pack: {error.strerror}") from error


def reading_through(members: Sequence[Member]) -> Thinking[None]:
    """Finds any damage before a byte is written, so that even a kill leaves nothing of a bad pack. Raises Refused."""
    for member in members:
        yield
        for _ in member.chunks():
            yield


def copying(members: Sequence[Member], folder: Path) -> Thinking[None]:
    """Other levels files stay behind, since the game would read what `check` has not. Raises Refused and OSError."""
    levels, *others = members
    wanted = [member for member in others if _is_wanted(Path(member.name))]
    for member in (levels._replace(name=LEVELS_FILE), *wanted):
        path = folder / member.name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            for chunk in member.chunks():
                file.write(chunk)
                yield
        with suppress(OSError, OverflowError):
            os.utime(path, (member.changed, member.changed))  # The dates tell which of two copies is the newer.
        yield


def _is_wanted(path: Path) -> bool:
    return is_in_a_theme(path) or not could_hold_levels(path.name)


@contextmanager
def draft_in(parent: Path) -> Iterator[Path]:
    """A new folder, to be filled and then moved. If it is not, nothing stays. Raises OSError."""
    parent.mkdir(parents=True, exist_ok=True)
    draft = parent / f"{OWN_DRAFTS}{os.urandom(4).hex()}"
    try:
        draft.mkdir()
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        with suppress(OSError):
            parent.rmdir()


def unpacking(archive: Path, cache: Path, may_write: bool) -> Thinking[Path]:
    """The folder with this ZIP file's pack: in the cache, or else one that goes at the exit. Raises Refused."""
    with refusing():
        status = archive.stat()
        version = f"{status.st_mtime_ns} {status.st_size}".encode()
        cached = cache / _name_in_cache(archive, cache.parent)
        if _holds(cached, version):
            return cached
        with members_of_zip(archive) as members:
            yield from reading_through(members)
            if may_write:
                with suppress(OSError), draft_in(cache) as draft:
                    yield from copying(members, draft)
                    (draft / _VERSION_FILE).write_bytes(version)
                    if not _holds(cached, version):  # Another refresh may have been quicker.
                        shutil.rmtree(cached, ignore_errors=True)
                        draft.rename(cached)
                if _holds(cached, version):
                    return cached
            folder = Path(tempfile.mkdtemp(prefix="hop-and-quack-"))
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            yield from copying(members, folder)
            return folder


def _name_in_cache(archive: Path, home: Path) -> str:
    """Saved games look for their pictures there, so it outlasts a newer copy and a move of the data folder."""
    place = archive.relative_to(home) if archive.is_relative_to(home) else archive.absolute()
    return f"{file_stem(download_name(archive))}.{zlib.crc32(os.fsencode(place.as_posix())):08x}"


def _holds(cached: Path, version: bytes) -> bool:
    return contents(cached / _VERSION_FILE) == version and os.path.lexists(cached / LEVELS_FILE)
