"""Deleted levels files. They wait in a folder beside the levels, so that any of them can be brought back."""

import shutil
from pathlib import Path
from typing import NamedTuple

from game.levels.folder import is_a_levels_file, numbered
from game.levels.level import Level
from game.levels.problems import LevelError
from game.levels.reader import read_levels
from game.rules.setup import Game

MOST_SHOWN = 24
"""Older files stay in the folder, and show again when later ones have been brought back."""


class Deleted(NamedTuple):
    level: Level
    """The file's first."""
    path: Path
    home: Path
    """Where the file was."""


class Bin:
    """Each deletion has a numbered folder, in which the file lies as it lay in the levels folder."""

    def __init__(self, levels_folder: Path) -> None:
        self._levels_folder = levels_folder
        self.folder = levels_folder.with_name("deleted-levels")

    def _numbers(self) -> list[int]:
        """The latest first."""
        names = [path.name for path in self.folder.glob("*")]
        return sorted((int(name) for name in names if name.isascii() and name.isdigit()), reverse=True)

    def put(self, path: Path) -> None:
        """Raises LevelError."""
        number = max(self._numbers(), default=0) + 1
        is_inside = path.is_relative_to(self._levels_folder)
        _move(path, self.folder / str(number) / (path.relative_to(self._levels_folder) if is_inside else path.name))

    def contents(self, game: Game) -> list[Deleted]:
        """The latest first."""
        found: list[Deleted] = []
        for number in self._numbers():
            deletion = self.folder / str(number)
            for path in filter(is_a_levels_file, deletion.rglob("*")):
                levels = [level for level in read_levels(path).levels if level.game == game]
                if levels:
                    found.append(Deleted(levels[0], path, self._levels_folder / path.relative_to(deletion)))
            if len(found) >= MOST_SHOWN:
                break
        return found

    def bring_back(self, deleted: Deleted) -> Path:
        """Beside whatever has taken its name since. Raises LevelError."""
        home = deleted.home
        stem, dot, suffixes = home.name.partition(".")
        free_stem = numbered(stem, lambda name: home.with_name(name + dot + suffixes).exists())
        path = home.with_name(free_stem + dot + suffixes)
        _move(deleted.path, path)
        self._remove_if_empty(deleted.path.parent)
        return path

    def _remove_if_empty(self, folder: Path) -> None:
        try:
            folder.rmdir()
        except OSError:
            return
        if folder != self.folder:
            self._remove_if_empty(folder.parent)


def _move(path: Path, goal: Path) -> None:
    try:
        goal.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(path, goal)
    except OSError as error:
        raise LevelError(f"cannot move {path.name}: {error.strerror}") from error
