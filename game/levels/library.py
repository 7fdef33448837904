"""All the levels on offer: the shipped ones and the user's own, kept up to date with their files."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.authorship import written_by_us
from game.files import write_atomically
from game.levels.checker import tidy
from game.levels.folder import (
    LONGEST_STEM,
    Listing,
    Stamp,
    contents,
    file_stem,
    free_path,
    is_a_levels_file,
    list_files,
    numbered,
    stamp_of,
    why_not_read,
)
from game.levels.level import BUILT_IN, Level
from game.levels.packs.pack import Pack
from game.levels.packs.shipped import shipped_packs
from game.levels.problems import LevelError, Problem
from game.levels.reader import LevelFile, parse_levels, read_levels
from game.levels.writer import inline, level_to_yaml
from game.rules.setup import Game
from game.slices import Thinking, finish

_LONGEST_NAME = 2 * LONGEST_STEM


@dataclass(frozen=True)
class Entry:
    level: Level
    path: Path | None
    """None for a built-in level, which stands in for the shipped file."""
    own: bool
    pack: Pack | None = None
    number: int = 1
    """Among the levels with the same title and author."""

    @property
    def key(self) -> str:
        """What it is remembered by. Two packs may each have a level of one name."""
        return f"{self.pack.id}/{self.level.name}" if self.pack else self.level.name

    @property
    def title(self) -> str:
        return self.level.title if self.number == 1 else f"{self.level.title} {self.number}"


@dataclass(frozen=True)
class Added:
    levels: list[Level]
    """As they are on offer now."""
    already_there: bool = False
    old_file: Path | None = None
    """Where the level that was replaced is kept."""
    taken_title: str = ""
    """A title that another level has. A map's level has been given a number; a levels file is copied as it is."""


@dataclass(frozen=True)
class _Reading:
    """What one version of one file holds."""

    stamp: Stamp
    file: LevelFile | None = None
    warning: Problem | None = None


class Library:
    """It reads its files when first asked. A window has that done between frames, with `refreshing`."""

    def __init__(self, shipped: Path, folder: Path) -> None:
        self.shipped = shipped
        self.folder = folder
        self._listing: Listing | None = None
        self._readings: dict[str, _Reading] = {}
        self._files: dict[Path, LevelFile] = {}
        self._unread: list[Problem] = []

    @property
    def ready(self) -> bool:
        """Whether it can answer without reading first."""
        return self._listing is not None

    @property
    def file_count(self) -> int:
        """How many files a refresh looks at."""
        return len(self._readings)

    @property
    def files(self) -> dict[Path, LevelFile]:
        """The shipped file first. A file with problems still has the last good version of each of its levels."""
        if not self.ready:
            self.refresh()
        return self._files

    @property
    def problems(self) -> list[Problem]:
        return [problem for file in self.files.values() for problem in file.problems]

    @property
    def warnings(self) -> list[Problem]:
        """About what lies in the folder and is not read."""
        if not self.ready:
            self.refresh()
        return self._unread

    @property
    def packs(self) -> list[Pack]:
        """Ours first."""
        return [*shipped_packs(), *filter(None, map(self._pack_of, self._own_files()))]

    def _pack_of(self, file: LevelFile) -> Pack | None:
        folder = file.path.parent
        if file.path.name == "levels.yaml" and self.folder in folder.parents:
            return Pack(folder.name, file, folder, folder)
        return Pack(file.path.stem, file, folder, file.path) if file.trail else None

    def remove_pack(self, pack: Pack) -> Path:
        """Tells where it is kept. Adding that brings it back. Raises LevelError."""
        removed = self.folder.with_name("removed-packs")
        removed.mkdir(exist_ok=True)
        kept = pack.place.rename(removed / numbered(pack.place.name, lambda name: (removed / name).exists()))
        self.refresh()
        return kept

    def entries(self, game: Game) -> list[Entry]:
        entries = [
            Entry(level, path, own=path != self.shipped, pack=self._pack_of(file))
            for path, file in self.files.items()
            for level in file.levels
            if level.game == game
        ]
        shipped = {entry.level.name for entry in entries if not entry.own}
        if shipped and not self.files[self.shipped].problems:
            return entries
        stand_ins = [level for level in BUILT_IN if level.game == game and level.name not in shipped]
        return [*(Entry(level, None, own=False) for level in stand_ins), *entries]

    def stamp(self, path: Path | None) -> Stamp:
        """Of the version of a file that was read."""
        reading = self._readings.get(str(path))
        return reading.stamp if reading else ()

    def twin(self) -> "Library":
        """One that another thread can use, and that need not read again what this one has read."""
        twin = Library(self.shipped, self.folder)
        twin.take_over(self)
        return twin

    def take_over(self, other: "Library") -> None:
        """Offers what the other has read."""
        self._files = other.files
        self._listing = other._listing
        self._readings = dict(other._readings)
        self._unread = other._unread

    def refresh(self) -> bool:
        """Reads the files that have changed, and tells whether there were any."""
        return finish(self.refreshing())

    def refreshing(self) -> Thinking[bool]:
        """Likewise, a file at a time. Nothing changes on offer until all are read."""
        known = self._listing
        listing = yield from self._list()
        if listing == known:
            return False
        for name, stamp in listing.stamps.items():
            if self._listing is not known:
                break
            if name not in self._readings or self._readings[name].stamp != stamp:
                self._readings[name] = self._read(Path(name), stamp)
                yield
        if self._listing is not known:
            return False  # Another refresh has overtaken this one.
        self._offer(listing)
        return True

    def _list(self) -> Thinking[Listing]:
        listing = yield from list_files(self.folder)
        first = {str(self.shipped): stamp_of(str(self.shipped))}
        beside = str(self.folder.with_name("levels.yaml"))
        if stamp := stamp_of(beside):
            first[beside] = stamp
        listing.stamps = first | listing.stamps
        return listing

    def _read(self, path: Path, stamp: Stamp) -> _Reading:
        if path != self.shipped and not is_a_levels_file(path):
            advice = why_not_read(path)
            return _Reading(stamp, warning=_warning(path, advice) if advice else None)
        file = read_levels(path)
        if file.problems and path in self._files:
            levels = {(level.game, level.name): level for level in (*self._files[path].levels, *file.levels)}
            file = replace(file, levels=list(levels.values()))
        return _Reading(stamp, file)

    def _offer(self, listing: Listing) -> None:
        self._listing = listing
        self._readings = {name: self._readings[name] for name in listing.stamps}
        readings = self._readings.values()
        self._files = {reading.file.path: reading.file for reading in readings if reading.file}
        self._unread = [reading.warning for reading in readings if reading.warning]
        self._unread += [_warning(Path(name), cause) for name, cause in listing.skipped.items()]

    def add_file(self, path: Path) -> Added:
        """Copies a levels file, or the level of a Tiled map, into the user's folder. Raises LevelError."""
        if path.suffix.lower() == ".tmx":
            return self._add_map(path)
        if not is_a_levels_file(path):
            raise LevelError(f"{path}: levels come in .yaml files and in Tiled's .tmx maps")
        data = contents(path)
        dropped = parse_levels(data, path) if data else read_levels(path)
        if not dropped.levels:
            raise LevelError("\n".join(map(str, dropped.problems)) or f"{path}: there is no level in this file")
        self.refresh()
        alike = (file.path for file in self._own_files() if dropped.levels[0] in file.levels)
        if any(contents(other) == data for other in alike):
            return Added(dropped.levels, already_there=True)
        titles = {(level.game, level.title) for file in self.files.values() for level in file.levels}
        taken = (level.title for level in dropped.levels if (level.game, level.title) in titles)
        added = Added(dropped.levels, taken_title=next(taken, ""))
        self._write(data, lambda: free_path(self.folder, path.stem))
        return added

    def _add_map(self, path: Path) -> Added:
        """A map takes the place of the level that it was added as, or exported from, if that has a file to itself."""
        from game.levels.tiled.importing import import_map  # pytmx is slow to import.

        drawn = import_map(path)
        heading = f"# From the map {inline(path.name)}. Adding it again replaces this file.\n".encode()
        self.refresh()
        earlier = self._earlier_version(drawn, heading)
        level = replace(drawn, name=self._free_name(drawn, earlier), title=self._free_title(drawn, earlier))
        for entry in self.entries(drawn.game):
            if entry.level in (drawn, level):
                return Added([entry.level], already_there=True)
        data = heading + level_to_yaml(level).encode()
        taken_title = "" if level.title == drawn.title else drawn.title
        if earlier is None:
            self._write(data, lambda: free_path(self.folder, path.stem))
            return Added([level], taken_title=taken_title)
        # It may have been changed since, so it is kept under a name that the game does not read.
        old_file = earlier.with_name(numbered(f"{earlier.name}.old", lambda name: earlier.with_name(name).exists()))
        self._write(contents(earlier), lambda: old_file)
        self._write(data, lambda: earlier)
        return Added([level], old_file=old_file, taken_title=taken_title)

    def _earlier_version(self, level: Level, heading: bytes) -> Path | None:
        single = [file for file in self._own_files() if len(file.places) <= 1]
        from_this_map = (file.path for file in single if contents(file.path).startswith(heading))
        of_this_name = (file.path for file in single if (level.game, level.name) in file.places)
        return next(from_this_map, None) or next(of_this_name, None)

    def save(self, level: Level, replacing: Path | None = None) -> Path:
        """Writes a level to a file of its own. Only a file that nobody has typed in is replaced. Raises LevelError."""
        self.refresh()
        old = self._untouched_level(replacing) if replacing else None
        if old is None or old.game != level.game:
            replacing = None
        if old is None or replacing is None or old.name != level.name:
            level = replace(level, name=self._free_name(level, replacing))
        data = level_to_yaml(replace(level, title=tidy(level.title))).encode()
        if problems := parse_levels(data, self.folder).problems:
            raise LevelError("\n".join(problem.message for problem in problems))
        return self._write(data, lambda: replacing or free_path(self.folder, level.title))

    def save_copy(self, level: Level) -> Path:
        """To a new file, under a title that no other level has. Raises LevelError."""
        self.refresh()
        return self.save(replace(level, title=self._free_title(level, None)))

    def name_after_title(self, path: Path) -> Path:
        """Renames a file that nobody has typed in, and its level. Raises LevelError."""
        level = self._untouched_level(path)
        if level is None or path.stem == file_stem(level.title):
            return path
        level = replace(level, name=self._free_name(replace(level, name=""), path))
        # The old file goes last, so that a crash in between loses nothing.
        renamed = self._write(level_to_yaml(level).encode(), lambda: free_path(path.parent, level.title))
        with suppress(OSError):
            path.unlink()
        self.refresh()
        return renamed

    def tell_apart(self, path: Path) -> Path:
        """Numbers the level of a file that nobody has typed in, if another has its name or title. Raises LevelError."""
        self.refresh()
        level = self._untouched_level(path)
        if level is None:
            return path
        own = replace(level, name=self._free_name(level, path), title=self._free_title(level, path))
        return path if own == level else self.save(own, replacing=path)

    def is_typed_in(self, path: Path | None) -> bool:
        """Whether `save` leaves the file alone, and makes a copy."""
        return path is None or self._untouched_level(path) is None

    def _own_files(self) -> list[LevelFile]:
        return [file for path, file in self.files.items() if path != self.shipped]

    def _untouched_level(self, path: Path) -> Level | None:
        """The one level of a file that the editor wrote."""
        if path == self.shipped or path not in self.files:
            return None
        data = contents(path)
        levels = parse_levels(data, path).levels if written_by_us(data) else []
        return levels[0] if levels else None

    def _free_name(self, level: Level, replacing: Path | None) -> str:
        others = [file for path, file in self.files.items() if path != replacing]
        taken = {name.lower() for file in others for game, name in file.places if game == level.game}
        taken |= {other.name.lower() for other in self._others(level, replacing)}
        name = tidy(level.name)[:_LONGEST_NAME].strip() or file_stem(level.title)
        return numbered(name, lambda name: name.lower() in taken)

    def _free_title(self, level: Level, replacing: Path | None) -> str:
        taken = {other.title for other in self._others(level, replacing)}
        return numbered(level.title, taken.__contains__, joint=" ")

    def _others(self, level: Level, replacing: Path | None) -> list[Level]:
        return [entry.level for entry in self.entries(level.game) if replacing is None or entry.path != replacing]

    def _write(self, data: bytes, final_path: Callable[[], Path]) -> Path:
        try:
            path = write_atomically(self.folder / "draft", data, final_path)
        except OSError as error:
            raise LevelError(f"cannot save in {self.folder}: {error.strerror}") from error
        self.refresh()
        return path


def _warning(path: Path, advice: str) -> Problem:
    return Problem(path, 1, 1, f"warning: {advice}")
