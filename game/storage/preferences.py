"""The settings while the program runs, and what it has shown already."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.storage.kept import Kept
from game.storage.saver import Saver
from game.storage.settings import Settings, SettingsFile
from game.storage.shared_file import Trouble


class Preferences:
    def __init__(self, home: Path, saver: Saver, apply: Callable[[Settings], object]) -> None:
        """`apply` is called with the settings now, and after every change."""
        self._kept = Kept(SettingsFile(home), saver, "settings")
        self.path = self._kept.path
        self._apply = apply
        self._mentioned: set[Hashable] = set()
        apply(self.settings)

    @property
    def settings(self) -> Settings:
        return self._kept.value

    def take_trouble(self) -> Trouble | None:
        return self._kept.take_trouble()

    def change(self, **changes: Any) -> None:
        """Changes settings, at once and for the next start."""
        after = replace(self.settings, **changes)
        if after != self.settings:
            self._kept.become(after)
            self._apply(after)

    def first_time(self, what: str) -> bool:
        """True once for each thing, across starts."""
        new = what not in self.settings.seen
        if new:
            self.change(seen=(*self.settings.seen, what))
        return new

    def first_time_in_this_run(self, what: Hashable) -> bool:
        """True once for each thing, while the window is open."""
        new = what not in self._mentioned
        self._mentioned.add(what)
        return new
