"""The `games` folder, with one record for every game, running or finished."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.authorship import written_by_us
from game.files import patiently, write_atomically
from game.slices import Thinking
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

    def write(self, data: bytes) -> None:
        """Raises OSError, and then the last good file is as it was."""
        if len(data) > MOST_BYTES:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        self.path = write_atomically(self.path, data, self._safe_path)
        self._content = data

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
    def __init__(self, home: Path) -> None:
        self.home = home
        self.folder = home / "games"

    def new_file(self, record: Record) -> GameFile:
        return GameFile(self.home, record.level.game)

    def reopen(self, path: Path, record: Record) -> GameFile:
        """For a game that has just been read. If a person has edited its file, the first save sets that aside."""
        content = None
        with suppress(OSError):
            found = read_bytes(path)
            if written_by_us(found):
                content = found
        return GameFile(self.home, record.level.game, path, content)

    def listing(self) -> Iterator[Path | None]:
        """The records, newest first. Each None before them is a chance for the caller to draw a frame."""
        dates = {}
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if _is_a_record(entry):
                        dates[entry.name] = entry.stat().st_mtime
                yield None
        for name in _newest_first(dates):
            yield self.folder / name

    def unfinished(self, most: int, on_problem: Callable[[Stored], object]) -> Thinking[list[Stored]]:
        """The newest games that can be carried on. Those in which nobody has rolled only fill the places left."""
        found: list[Stored] = []
        for path in self._worth_opening():
            yield
            if path is None:
                continue
            stored = self.recover(path)
            if stored.problem:
                on_problem(stored)
            if stored.record and stored.record.match.state.winner is None:
                found.append(stored)
            if len(found) == most:
                break
        return found

    def _worth_opening(self) -> Iterator[Path | None]:
        """A replay is slow, so a quick look leaves out the finished games and puts the unplayed ones last."""
        unplayed = []
        for path in self.listing():
            data = _unless_finished(path) if path else None
            if path is None or data is None:
                yield None
            elif looks_unplayed(data):
                unplayed.append(path.name)
                yield None
            else:
                yield path
        for name in unplayed:
            yield self.folder / name

    def is_finished(self, path: Path) -> bool:
        return _unless_finished(path) is None

    def recover(self, path: Path) -> Stored:
        """Reads a record. A damaged one is set aside, and the moves up to the damage take its place."""
        try:
            return Stored(path, decode(read_bytes(path)))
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
