"""All the levels on offer: the shipped ones and the user's own, kept up to date with their files."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from game.authorship import written_by_us
from game.files import write_atomically
from game.levels.checker import tidy
from game.levels.level import BUILT_IN, Level
from game.levels.problems import LevelError, Problem
from game.levels.reader import LevelFile, parse_levels, read_bytes, read_levels
from game.levels.writer import inline, level_to_yaml
from game.rules.setup import Game

_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
"""Notepad adds the `.txt` unasked, and Windows hides it."""
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LONGEST_STEM = 40

_Stamp = tuple[int, ...]


@dataclass(frozen=True)
class Entry:
    level: Level
    path: Path | None
    """None for a built-in level, which stands in for the shipped file."""
    own: bool


class Library:
    def __init__(self, shipped: Path, folder: Path) -> None:
        self.shipped, self.folder = shipped, folder
        self.files: dict[Path, LevelFile] = {}
        """The shipped file first. A file with problems still has the last good version of each of its levels."""
        self._stamps: dict[Path, _Stamp] = {}
        self.refresh()

    @property
    def problems(self) -> list[Problem]:
        return [problem for file in self.files.values() for problem in file.problems]

    def entries(self, game: Game) -> list[Entry]:
        entries = [
            Entry(level, path, own=path != self.shipped)
            for path, file in self.files.items()
            for level in file.levels
            if level.game == game
        ]
        shipped = {entry.level.name for entry in entries if not entry.own}
        if shipped and not self.files[self.shipped].problems:
            return entries
        stand_ins = [level for level in BUILT_IN if level.game == game and level.name not in shipped]
        return [*(Entry(level, None, own=False) for level in stand_ins), *entries]

    def refresh(self) -> bool:
        """Reads the files that have changed, and tells whether there were any."""
        stamps = {path: _stamp(path) for path in (self.shipped, *self._own_files())}
        if stamps == self._stamps:
            return False
        self.files = {
            path: self.files[path] if self._stamps.get(path) == stamp else self._reread(path)
            for path, stamp in stamps.items()
        }
        self._stamps = stamps
        return True

    def add(self, path: Path) -> list[Level]:
        """Copies a levels file, or the level of a Tiled map, into the user's folder. Raises LevelError."""
        heading = None
        if path.suffix.lower() == ".tmx":
            from game.levels.tiled.importing import import_map  # pytmx is slow to import.

            heading = f"# From the map {inline(path.name)}. Adding it again replaces this file.\n".encode()
            data = heading + level_to_yaml(import_map(path)).encode()
        elif path.name.lower().endswith(_SUFFIXES):
            data = _contents(path)
        else:
            raise LevelError(f"{path}: levels come in .yaml files and in Tiled's .tmx maps")
        dropped = parse_levels(data, path) if data else read_levels(path)
        if not dropped.levels:
            raise LevelError("\n".join(map(str, dropped.problems)) or f"{path}: there is no level in this file")
        own = {file: _contents(file) for file in self._own_files()}
        if data not in own.values():
            earlier = next((file for file in own if heading and own[file].startswith(heading)), None)
            self._write(data, lambda: _vacated(earlier) if earlier else self._free_path(path.stem))
        return dropped.levels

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
        return self._write(data, lambda: replacing or self._free_path(level.title))

    def is_typed_in(self, path: Path | None) -> bool:
        """Whether `save` leaves the file alone, and makes a copy."""
        return path is None or self._untouched_level(path) is None

    def _own_files(self) -> list[Path]:
        try:
            paths = sorted(self.folder.iterdir())
        except OSError:
            paths = []
        # Editors keep their locks and drafts beside a file, under names that start like these.
        paths = [
            path for path in paths if path.name.lower().endswith(_SUFFIXES) and not path.name.startswith((".", "~$"))
        ]
        return [
            path for path in (self.folder.parent / "levels.yaml", *paths) if path != self.shipped and _is_file(path)
        ]

    def _reread(self, path: Path) -> LevelFile:
        file = read_levels(path)
        if not file.problems or path not in self.files:
            return file
        levels = {(level.game, level.name): level for level in (*self.files[path].levels, *file.levels)}
        return replace(file, levels=list(levels.values()))

    def _untouched_level(self, path: Path) -> Level | None:
        """The one level of a file of the user's that is exactly as we would write it."""
        data = _contents(path) if path in self.files and path != self.shipped else b""
        levels = parse_levels(data, path).levels
        return levels[0] if levels and written_by_us(data) else None

    def _free_name(self, level: Level, replacing: Path | None) -> str:
        others = [file for path, file in self.files.items() if path != replacing]
        taken = {name.lower() for file in others for game, name in file.places if game == level.game}
        taken |= {entry.level.name.lower() for entry in self.entries(level.game) if entry.path != replacing}
        name = tidy(level.name)[: 2 * _LONGEST_STEM].strip() or _file_stem(level.title)
        return _numbered(name, lambda name: name.lower() in taken)

    def _free_path(self, title: str) -> Path:
        taken = {path.name.lower() for path in self.folder.iterdir()}
        return self.folder / f"{_numbered(_file_stem(title), lambda stem: f'{stem}.yaml' in taken)}.yaml"

    def _write(self, data: bytes, final_path: Callable[[], Path]) -> Path:
        try:
            path = write_atomically(self.folder / "draft", data, final_path)
        except OSError as error:
            raise LevelError(f"cannot save in {self.folder}: {error.strerror}") from error
        self.refresh()
        return path


def _vacated(path: Path) -> Path:
    """What was there may have been changed by hand, so it is kept under a name that the game does not read."""
    path.rename(path.with_name(_numbered(f"{path.name}.old", lambda name: path.with_name(name).exists())))
    return path


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _contents(path: Path) -> bytes:
    try:
        return read_bytes(path)
    except LevelError:
        return b""


def _file_stem(title: str) -> str:
    """Letters, digits and dashes only, which every file system takes."""
    stem = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title).lower()))[:_LONGEST_STEM].strip("-")
    return f"{stem}-level" if _WINDOWS_DEVICE.fullmatch(stem) else stem or "level"


def _numbered(name: str, is_taken: Callable[[str], bool]) -> str:
    candidates = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(candidate for candidate in candidates if not is_taken(candidate))
