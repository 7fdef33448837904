"""The settings while the program runs, and what it has shown already."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.storage.saver import Saver
from game.storage.settings import Settings, SettingsFile
from game.storage.shared_file import Trouble


class Preferences:
    def __init__(self, home: Path, saver: Saver, apply: Callable[[Settings], object]) -> None:
        """`apply` is called with the settings now, and after every change."""
        self._file = SettingsFile(home)
        self.path = self._file.path
        self._saver = saver
        self._apply = apply
        self._mentioned: set[Hashable] = set()
        self.settings = self._file.load()
        self._saved = self.settings
        apply(self.settings)

    def take_trouble(self) -> Trouble | None:
        """What has been found wrong with the file since this was last asked."""
        trouble = self._file.trouble
        if trouble:
            self._file.trouble = None
        return trouble

    def change(self, **changes: Any) -> None:
        """Changes settings, at once and for the next start."""
        after = replace(self.settings, **changes)
        if after != self.settings:
            self.settings = after
            self._apply(after)
            self._saver.write(self._file, self._save, "settings")

    def _save(self) -> None:
        """All the changes since the last save that worked."""
        settings = self.settings
        self._file.save(self._saved, settings)
        self._saved = settings

    def first_time(self, what: str) -> bool:
        """True once for each thing, across starts."""
        new = what not in self.settings.seen
        if new:
            self.change(seen=(*self.settings.seen, what))
        return new

    def first_time_today(self, what: Hashable) -> bool:
        """True once for each thing, while the window is open."""
        new = what not in self._mentioned
        self._mentioned.add(what)
        return new
