"""The level that is being edited: its history, and its file."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.levels.folder import numbered
from game.levels.level import Level
from game.levels.library import Entry, Library
from game.levels.writer import level_to_yaml


class Draft:
    def __init__(self, library: Library, entry: Entry, fresh_title: str) -> None:
        """A shipped level is edited as a copy, which gets the `fresh_title`. A typed one's copy is numbered."""
        self._library = library
        self._usual_title = fresh_title
        self._surprise: Level | None = None
        self.fresh_title = self._free_title(entry, fresh_title)
        self._name = entry.level.name
        self.level = self._start_from(entry)
        self.earlier: list[Level] = []
        self.undone: list[Level] = []

    def _free_title(self, entry: Entry, wanted: str) -> str:
        taken = {other.level.title for other in self._library.entries(entry.level.game)}
        return numbered(wanted, lambda title: title in taken, joint=" ")

    def _start_from(self, entry: Entry) -> Level:
        self._source = entry
        self.entry = entry
        """What is on disk: the source, until the changes need a file of their own."""
        # All steps have one name, whatever the files call the level, so that only a real change tells them apart.
        title = entry.level.title if entry.own else self.fresh_title
        if entry.own and self._library.is_typed_in(entry.path):
            title = self._free_title(entry, title)
        self._unchanged = replace(entry.level, name=self._name, title=title)
        self._saved = self._unchanged
        return self._saved

    @property
    def unsaved(self) -> bool:
        """Also when the file that held the changes has gone."""
        gone = self.level != self._unchanged and self.entry.path not in self._library.files
        return gone or self.level != self._saved

    @property
    def copy(self) -> Path | None:
        """The file that was made for the changes, if the source's could not take them."""
        return None if self.entry.path == self._source.path else self.entry.path

    def change(self, level: Level, same_step: bool = False) -> None:
        if level != self.level:
            if not same_step:
                self.earlier.append(self.level)
            self.level = level
            self.undone = []

    def start_afresh(self, level: Level) -> Level:
        """A surprise takes the file and the title of another surprise, but never those of someone's work."""
        if self.entry.own and self.level != self._surprise:
            self._source = self.entry
            self._unchanged = self.level
            self.entry = replace(self.entry, own=False)
            self.fresh_title = self._free_title(self.entry, self._usual_title)
            level = replace(level, title=self.fresh_title)
        self._surprise = level
        return level

    def undo(self) -> None:
        self.undone.append(self.level)
        self.level = self.earlier.pop()

    def redo(self) -> None:
        self.earlier.append(self.level)
        self.level = self.undone.pop()

    def follow_file(self) -> None:
        """Takes over, as a step, what another program has made of the level."""
        mine = self.entry
        there = [entry for entry in self._library.entries(mine.level.game) if entry.path == mine.path]
        # The only level of a file is still the same one under another name.
        same = [entry for entry in there if entry.level.name == mine.level.name or (mine.own and len(there) == 1)]
        if same and same[0] != mine:
            self.change(self._start_from(same[0]))

    def save(self) -> None:
        """Raises LevelError, and can then be tried again."""
        if not self.unsaved:
            return
        needs_no_file = self.level == self._unchanged and self._drop_copy()
        if not needs_no_file:
            if not self.entry.own and self.level.title != self.fresh_title:
                # A file is named after its first title, which must not be one that is half typed.
                self._write(replace(self.level, title=self.fresh_title))
            self._write(self.level)
        self._saved = self.level

    def _write(self, level: Level) -> None:
        if self.entry.own:
            path = self._library.save(replace(level, name=self.entry.level.name), replacing=self.entry.path)
        else:
            path = self._library.save(replace(level, name=""))
        self.entry = next(entry for entry in self._library.entries(level.game) if entry.path == path)

    def _drop_copy(self) -> bool:
        """Once every change is undone, the file that was made for them only repeats the source."""
        path = self.copy
        if path is None or self._source not in self._library.entries(self.level.game):
            return False
        with suppress(OSError):
            if path.read_bytes() == level_to_yaml(self.entry.level).encode():
                path.unlink()
                self._library.refresh()
                self.entry = self._source
        return self.entry is self._source
