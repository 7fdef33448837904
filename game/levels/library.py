"""The catalogue of levels, with the ways to change it: saving from the editor, adding and removing."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.authorship import written_by_us
from game.levels.catalogue import Catalogue, Entry
from game.levels.checker import tidy
from game.levels.folder import contents, file_stem, free_path
from game.levels.level import Level
from game.levels.naming import free_name, free_title
from game.levels.packs.pack import Pack
from game.levels.packs.removing import set_aside
from game.levels.pictures import brought_along
from game.levels.problems import LevelError
from game.levels.reader import parse_levels
from game.levels.writer import level_to_yaml
from game.slices import Thinking, finish

if TYPE_CHECKING:
    from game.levels.adding import Added

__all__ = ["Entry", "Library"]


class Library(Catalogue):
    def twin(self) -> Library:
        """One that another thread can use, and that need not read again what this one has read."""
        twin = Library(self.shipped, self.folder)
        twin.take_over(self)
        return twin

    def add_file(self, path: Path) -> Added:
        """Copies a levels file, a pack, or the level of a Tiled map into the user's folder. Raises LevelError."""
        return finish(self.adding(path))

    def adding(self, path: Path) -> Thinking[Added]:
        """Likewise, a little at a time."""
        from game.levels.adding import adding  # zipfile is slow to import.

        return adding(self, path)

    def remove_pack(self, pack: Pack) -> Path:
        """Tells where it is kept. Adding that brings it back. Raises LevelError."""
        kept = set_aside(pack, self.folder)
        self.refresh()
        return kept

    def save(self, level: Level, replacing: Path | None = None) -> Path:
        """Writes a level to a file of its own. Only a file that nobody has typed in is replaced. Raises LevelError."""
        self.refresh()
        old = self._untouched_level(replacing) if replacing else None
        if old is None or old.game != level.game:
            replacing = None
        if old is None or replacing is None or old.name != level.name:
            level = replace(level, name=free_name(self, level, replacing))
        folder = replacing.parent if replacing else self.folder
        data = level_to_yaml(replace(brought_along(level, folder), title=tidy(level.title))).encode()
        if problems := parse_levels(data, folder / "draft").problems:
            raise LevelError("\n".join(problem.message for problem in problems))
        return self.write(data, lambda: replacing or free_path(self.folder, level.title))

    def save_copy(self, level: Level) -> Path:
        """To a new file, under a title that no other level has. Raises LevelError."""
        self.refresh()
        return self.save(replace(level, title=free_title(self, level, None)))

    def name_after_title(self, path: Path) -> Path:
        """Renames a file that nobody has typed in, and its level. Raises LevelError."""
        level = self._untouched_level(path)
        if level is None or path.stem == file_stem(level.title):
            return path
        level = replace(level, name=free_name(self, replace(level, name=""), path))
        # The old file goes last, so that a crash in between loses nothing.
        renamed = self.write(level_to_yaml(level).encode(), lambda: free_path(path.parent, level.title))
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
        own = replace(level, name=free_name(self, level, path), title=free_title(self, level, path))
        return path if own == level else self.save(own, replacing=path)

    def is_typed_in(self, path: Path | None) -> bool:
        """Whether `save` leaves the file alone, and makes a copy."""
        return path is None or self._untouched_level(path) is None

    def _untouched_level(self, path: Path) -> Level | None:
        """The one level of a file that the editor wrote. A pack stays as its author made it."""
        if path == self.shipped or path not in self.files or self.pack_of(path):
            return None
        data = contents(path)
        levels = parse_levels(data, path).levels if written_by_us(data) else []
        return levels[0] if levels else None
