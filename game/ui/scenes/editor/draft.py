"""The level that is being edited: its history, and its file."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Lock

from game.files import stamp_of
from game.levels.folder import numbered
from game.levels.level import Level
from game.levels.library import Entry, Library
from game.levels.pictures import copy_picture
from game.levels.problems import LevelError
from game.levels.writer import level_to_yaml


class Draft:
    """The window changes `level`, and the saver's thread calls `save`. The lock guards what is known of the files."""

    def __init__(self, library: Library, entry: Entry, fresh_title: str) -> None:
        """A shipped level is edited as a copy, which gets the `fresh_title`. A typed one's copy is numbered."""
        self._library = library.twin()
        self._lock = Lock()
        self._usual_title = fresh_title
        self._surprise: Level | None = None
        self.fresh_title = self._free_title(entry, fresh_title)
        self._name = entry.level.name
        self.level = self._start_from(entry)
        self.finished_title = self.level.title
        """What the file is named after. It must not be a title that is half typed."""
        self.earlier: list[Level] = []
        self.undone: list[Level] = []
        self.levels_after_saving: Library | None = None
        """For the window's library to take over, so that it need not read the file again."""

    def _free_title(self, entry: Entry, wanted: str) -> str:
        taken = {other.level.title for other in self._library.entries(entry.level.game)}
        return numbered(wanted, lambda title: title in taken, joint=" ")

    def _start_from(self, entry: Entry) -> Level:
        self._source = entry
        # All steps have one name, whatever the files call the level, so that only a real change tells them apart.
        level = replace(entry.level, name=self._name)
        if not entry.own:
            level = replace(level, title=self.fresh_title, about="", author="")
        elif self._library.is_typed_in(entry.path):
            level = replace(level, title=self._free_title(entry, level.title))
        self._unchanged = level
        self._saved = level
        self._keep_in(entry, named_after=level.title)
        return level

    def _keep_in(self, entry: Entry, named_after: str) -> None:
        self.entry = entry
        """What is on disk: the source, until the changes need a file of their own."""
        self._named_after = named_after
        self._stamp = self._library.stamp(entry.path)

    @property
    def copy(self) -> Path | None:
        """The file that was made for the changes, if the source's could not take them."""
        return None if self.entry.path == self._source.path else self.entry.path

    @property
    def is_a_copy_of_own_work(self) -> bool:
        return self.copy is not None and self._source.own and self._surprise is None

    @property
    def is_someones_work(self) -> bool:
        return self.entry.own and self.level != self._surprise

    def change(self, level: Level, same_step: bool = False) -> None:
        if level == self.level:
            return
        if not same_step:
            self.earlier.append(self.level)
        elif self.earlier[-1:] == [level]:
            self.earlier.pop()  # The step has come to nothing.
        self.level = level
        self.undone = []

    def start_afresh(self, level: Level) -> Level:
        """A surprise takes the file and the title of another surprise, but never those of someone's work."""
        with self._lock:
            if self.is_someones_work:
                self._source = self.entry
                self._unchanged = self.level
                self.entry = replace(self.entry, own=False)
                self.fresh_title = self._free_title(self.entry, self._usual_title)
                level = replace(level, title=self.fresh_title)
            self._surprise = level
            return level

    def copy_picture(self, file: Path) -> Path:
        """To where the level is saved. It is slow, so it is for another thread. Raises LevelError."""
        with self._lock:
            path = self.entry.path
            folder = (
                path.parent if path and self.entry.own and not self._library.is_typed_in(path) else self._library.folder
            )
        # Two steps with pictures of one name would count as the same step.
        elsewhere = [step.theme for step in (*self.earlier, self.level) if step.folder != folder]
        try:
            return folder / copy_picture(file, folder, taken=elsewhere)
        except OSError as error:
            raise LevelError(f"cannot save in {folder}: {error.strerror}") from error

    def with_picture(self, copy: Path) -> Level:
        return replace(self.level, theme=copy.name, folder=copy.parent)

    def undo(self) -> None:
        self.undone.append(self.level)
        self.level = self.earlier.pop()

    def redo(self) -> None:
        self.earlier.append(self.level)
        self.level = self.undone.pop()

    def follow_file(self) -> None:
        """Takes over, as a step, what another program has made of the level. It never waits for a save."""
        if not self._lock.acquire(blocking=False):
            return
        try:
            if self.entry.path and stamp_of(self.entry.path) != self._stamp:
                self._read_again()
        finally:
            self._lock.release()

    def _read_again(self) -> None:
        mine = self.entry
        self._library.refresh()
        self._stamp = self._library.stamp(mine.path)
        there = [entry for entry in self._library.entries(mine.level.game) if entry.path == mine.path]
        # The only level of a file is still the same one under another name.
        same = [entry for entry in there if entry.level.name == mine.level.name or (mine.own and len(there) == 1)]
        if same and same[0] != mine:
            self.change(self._start_from(same[0]))
            self.finished_title = self.level.title

    def save(self) -> None:
        """Writes the level as it is by now. Raises LevelError, and can then be tried again."""
        with self._lock:
            level = self.level
            self._library.refresh()
            file_has_gone = level != self._unchanged and self.entry.path not in self._library.files
            if file_has_gone or level != self._saved:
                needs_no_file = level == self._unchanged and self._drop_copy()
                if not needs_no_file:
                    self._write(level)
                self._saved = level
            if self.entry.own and level.title == self.finished_title and level.title != self._named_after:
                self._rename(level)
            self.levels_after_saving = self._library.twin()

    def _write(self, level: Level) -> None:
        if not self.entry.own:
            path = self._library.save(replace(level, name="", title=self.fresh_title))
            self._keep_in(self._entry_in(path), named_after=self.fresh_title)
            if level.title == self.fresh_title:
                return
        path = self._library.save(replace(level, name=self.entry.level.name), replacing=self.entry.path)
        self._keep_in(self._entry_in(path), self._named_after)

    def _rename(self, level: Level) -> None:
        assert self.entry.path
        is_the_source = self.copy is None
        self._keep_in(self._entry_in(self._library.name_after_title(self.entry.path)), named_after=level.title)
        if is_the_source:
            self._source = self.entry

    def _entry_in(self, path: Path) -> Entry:
        return next(entry for entry in self._library.entries(self.entry.level.game) if entry.path == path)

    def _drop_copy(self) -> bool:
        """Once every change is undone, the file that was made for them only repeats the source."""
        path = self.copy
        if path is None or self._source not in self._library.entries(self.level.game):
            return False
        with suppress(OSError):
            if path.read_bytes() == level_to_yaml(self.entry.level).encode():
                path.unlink()
                self._library.refresh()
                self._keep_in(self._source, named_after=self._unchanged.title)
        return self.entry is self._source
