"""The settings while the program runs, and what it has shown already."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.storage.saver import Saver
from game.storage.settings import Settings, SettingsFile


class Preferences:
    def __init__(self, home: Path, saver: Saver, apply: Callable[[Settings], object]) -> None:
        """`apply` is called with the settings now, and after every change."""
        self._file = SettingsFile(home)
        self._saver = saver
        self._apply = apply
        self._mentioned: set[Hashable] = set()
        self.settings = self._file.load()
        apply(self.settings)

    def change(self, **changes: Any) -> None:
        """Changes settings, at once and for the next start."""
        before = self.settings
        after = replace(before, **changes)
        if after != before:
            self.settings = after
            self._apply(after)
            self._saver.write(frozenset(changes), lambda: self._file.save(before, after))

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
