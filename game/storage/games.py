"""The `games` folder, with one record for every game, running or finished."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakSet

from game.authorship import written_by_us
from game.files import patiently, write_atomically
from game.storage.aside import set_aside
from game.storage.record import (
    MOST_BYTES,
    NewerRecord,
    Record,
    RecordError,
    decode,
    encode,
    looks_finished,
    looks_unplayed,
    read_bytes,
)

_HEAD_BYTES = 64
_CLOCK_SLACK = 5
"""Seconds by which a disk's dates may be ahead of a sound clock."""
_DAY = 24 * 60 * 60


class GameFile:
    """Where one game is saved. It replaces only what it wrote itself."""

    def __init__(self, home: Path, game: str, path: Path | None = None, content: bytes | None = None) -> None:
        self._home = home
        self._game = game
        self._content = content
        self.path = path or self._new_path()
        self.unwritten: bytes | None = None
        """The game as it stands, while the disk refuses it."""
        self.deleted = False

    def write(self, data: bytes) -> None:
        """Raises OSError, and then the last good file is as it was."""
        if self.deleted:
            return
        if len(data) > MOST_BYTES:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        try:
            self.path = write_atomically(self.path, data, self._safe_path)
        except OSError:
            self.unwritten = data
            raise
        self._content = data
        self.unwritten = None

    def _safe_path(self) -> Path:
        try:
            found = patiently(lambda: read_bytes(self.path))
        except FileNotFoundError:
            return self.path
        if found == self._content:
            return self.path
        if written_by_us(found):
            return self._new_path()  # Another running copy plays this game too, and keeps the file.
        set_aside(self._home, self.path)
        return self.path

    def _new_path(self) -> Path:
        return self._home / "games" / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{self._game}-{os.urandom(3).hex()}.json"


@dataclass(frozen=True)
class Stored:
    """What one file holds: a game, a problem, or both if the game is what was left of a damaged one."""

    path: Path
    record: Record | None = None
    problem: RecordError | None = None
    aside: Path | None = None
    """Where the damaged file has been put."""


class Games:
    """A game that could not be written is listed and opened like the others, from memory."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.folder = home / "games"
        self.why_unreadable = ""
        """Set by `listing`, if the folder cannot be read."""
        self.any_stored = False
        """Set by `unfinished`, which also comes across the finished games."""
        self._files: WeakSet[GameFile] = WeakSet()

    def new_file(self, record: Record) -> GameFile:
        file = GameFile(self.home, record.level.game)
        self._files.add(file)
        return file

    def _unwritten(self) -> dict[Path, GameFile]:
        return {file.path: file for file in self._files if file.unwritten and not file.deleted}

    def reopen(self, path: Path, record: Record) -> GameFile:
        """For a game that has just been read. If a person has edited its file, the first save sets that aside."""
        if file := self._unwritten().get(path):
            return file
        content = None
        with suppress(OSError):
            found = read_bytes(path)
            if written_by_us(found):
                content = found
        file = GameFile(self.home, record.level.game, path, content)
        self._files.add(file)
        return file

    def listing(self) -> Iterator[Path | None]:
        """The records, newest first. Each None before them is a chance for the caller to draw a frame."""
        dates = {}
        try:
            with os.scandir(self.folder) as entries:
                for entry in entries:
                    with suppress(OSError):
                        if _is_a_record(entry):
                            dates[entry.name] = entry.stat().st_mtime
                    yield None
        except (FileNotFoundError, NotADirectoryError):
            pass  # No game has been saved yet.
        except OSError as error:
            self.why_unreadable = error.strerror or str(error)
        dates |= {path.name: time.time() for path in self._unwritten()}
        for name in _newest_first(dates):
            yield self.folder / name

    def unfinished(self, most: int, on_problem: Callable[[Stored], object]) -> Iterator[Stored | None]:
        """The newest games that can be carried on, with pauses as in `listing`. Unplayed ones only fill up."""
        self.any_stored = False
        found = 0
        for path in self._worth_opening():
            stored = self.recover(path) if path else None
            if stored and stored.problem:
                on_problem(stored)
            if stored and stored.record and stored.record.match.state.winner is None:
                yield stored
                found += 1
            else:
                yield None
            if found == most:
                return

    def _worth_opening(self) -> Iterator[Path | None]:
        """A replay is slow, so a quick look leaves out the finished games and puts the unplayed ones last."""
        unplayed = []
        for path in self.listing():
            if path is None:
                yield None
                continue
            self.any_stored = True
            data = self._from_memory(path) or _unless_finished(path)
            if data is None:
                yield None
            elif looks_unplayed(data):
                unplayed.append(path.name)
                yield None
            else:
                yield path
        for name in unplayed:
            yield self.folder / name

    def _from_memory(self, path: Path) -> bytes | None:
        return next((file.unwritten for file in self._files if file.unwritten and file.path == path), None)

    def recover(self, path: Path) -> Stored:
        """Reads a record. A damaged one is set aside, and the moves up to the damage take its place."""
        try:
            return Stored(path, decode(self._from_memory(path) or read_bytes(path)))
        except OSError as error:
            return Stored(path, problem=RecordError(f"cannot read the file: {error.strerror}"))
        except NewerRecord as problem:
            return Stored(path, problem=problem)
        except RecordError as problem:
            aside = None
            with suppress(OSError):
                aside = set_aside(self.home, path)
                if problem.salvage:
                    write_atomically(path, encode(problem.salvage))
            return Stored(path, problem.salvage, problem, aside)

    def delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        if file := self._unwritten().get(path):
            file.deleted = True  # Or a retry would bring it back.


def _is_a_record(entry: os.DirEntry[str]) -> bool:
    """Hidden files are not: a Mac leaves a `._` file beside each record on a memory stick."""
    return entry.name.lower().endswith(".json") and not entry.name.startswith(".") and entry.is_file()


def _newest_first(dates: dict[str, float]) -> list[str]:
    """A date in the future is wrong, so such games come after today's, and never before the last one played."""
    now = time.time()
    names = sorted(sorted(dates), key=dates.__getitem__)[::-1]
    ahead = [name for name in names if dates[name] > now + _CLOCK_SLACK]
    past = names[len(ahead) :]
    today = [name for name in past if dates[name] > now - _DAY] or past[:1]
    return today + ahead + past[len(today) :]


def _unless_finished(path: Path) -> bytes | None:
    """The file's bytes. Of a finished game next to nothing is read."""
    try:
        with path.open("rb", buffering=0) as file:
            head = file.read(_HEAD_BYTES)
            if looks_finished(head):
                return None
            return head + file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES))
    except OSError:
        return b""  # Opening it in earnest will name the cause.
