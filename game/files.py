"""Reading and writing files, so that a crash, a full disk or another program leaves the old one whole."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

_T = TypeVar("_T")
_DRAFT = re.compile(r"\.[0-9a-f]{12}\.tmp")
_PATIENCE = 1.0
"""Seconds to wait for a file that a virus scanner, a backup or another running copy has open."""
_PAUSE = 0.02

Stamp = tuple[int, ...]
"""Changes whenever the file does."""


def write_atomically(path: Path, data: bytes, final_path: Callable[[], Path] | None = None) -> Path:
    """Writes `data` to `path`, or to where `final_path` says at the last moment, and returns the place.

    A symbolic link stays, and its target is written. Raises OSError, and then the old file is as it was.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_for(path)
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if final_path:
            path = final_path()
        if _put_in_place(draft, _real(path)):
            return path
    finally:
        with suppress(OSError):
            draft.unlink()
    return write_atomically(path, data)


@contextmanager
def drafting(path: Path) -> Iterator[BinaryIO]:
    """Like `write_atomically`, for more than should be in memory at once."""
    draft = _draft_for(path)
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(_real(path)))
    finally:
        with suppress(OSError):
            draft.unlink()


def _draft_for(path: Path) -> Path:
    return _real(path).with_name(f".{os.urandom(6).hex()}.tmp")


def _put_in_place(draft: Path, target: Path) -> bool:
    """False if it takes a new draft: the target may be on another disk, or a starting copy swept this one up."""
    if target.parent != draft.parent:
        return False
    try:
        patiently(lambda: draft.replace(target))
    except FileNotFoundError:
        if draft.exists():
            raise
        return False
    return True


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Unlike Path.resolve, this takes a circle of links calmly.


def sweep_drafts(folder: Path) -> None:
    """Removes the half-written files that a killed program has left."""
    with suppress(OSError):
        for name in filter(_DRAFT.fullmatch, os.listdir(folder)):  # noqa: PTH208 (20,000 Paths would be slow)
            with suppress(OSError):
                (folder / name).unlink()


def read_at_most(path: Path, limit: int) -> bytes:
    """One byte over the limit tells that the file is too large."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def stamp_of(path: str | Path) -> Stamp:
    """Empty if there is no such file."""
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def patiently(action: Callable[[], _T], busy: type[OSError] = PermissionError) -> _T:
    """Tries again for a moment: Windows denies access to a file while another program has it open."""
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with suppress(busy):
            return action()
        time.sleep(_PAUSE)
    return action()


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """Keeps other running copies waiting. Where no lock is to be had, saving goes on without."""
    try:
        lock = _lock(folder)
    except OSError:
        lock = None
    try:
        yield
    finally:
        if lock is not None:
            os.close(lock)


# The system lets go of either kind of lock when a program is killed.
if sys.platform == "win32":

    def _lock(folder: Path) -> int:
        flags = os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
        return patiently(lambda: os.open(folder / ".lock", flags), busy=OSError)

else:
    import fcntl

    def _lock(folder: Path) -> int:
        handle = os.open(folder, os.O_RDONLY)
        try:
            patiently(lambda: fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB), busy=BlockingIOError)
        except OSError:
            os.close(handle)
            raise
        return handle
