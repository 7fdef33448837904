"""What the scenes share. There is one of these for each window, and it is passed in."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.paths import SHIPPED_LEVELS, asset_path
from game.storage.crashes import log_crash
from game.storage.games import Games
from game.storage.settings import SettingsFile
from game.ui.kit.notices import Notices
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.sound.voice import Voice
from game.ui.kit.text.words import Line, Words, shown

if TYPE_CHECKING:
    from game.bots import Bots
    from game.levels.library import Library

_PACE = {"slow": 0.65, "normal": 1.0, "fast": 1.7}


class Services:
    def __init__(self, home: Path, shipped_levels: Path = SHIPPED_LEVELS) -> None:
        self.home = home
        self._settings_file = SettingsFile(home)
        self.settings = self._settings_file.load()
        self.games = Games(home)
        self._shipped_levels = shipped_levels
        self.notices = Notices()
        self.assets = asset_path(home)
        self.words = Words(self.assets, self.notices.warn)
        self.speaker = Speaker(self.assets)
        self.voice = Voice(self.speaker, self.words, self.assets, self.notices.warn)
        # One thread keeps the writes in order, and a slow disk away from the frames.
        self._disk = ThreadPoolExecutor(1)
        self._unwritten: dict[Hashable, Callable[[], object]] = {}
        self._mentioned: set[Hashable] = set()
        self._apply_settings()

    # The menu's first frame needs neither of these two, and comes sooner without them.
    @cached_property
    def library(self) -> "Library":
        from game.levels.library import Library

        return Library(self._shipped_levels, self.home / "levels")

    @cached_property
    def bots(self) -> "Bots":
        from game.bots import Bots

        return Bots()

    @property
    def pace(self) -> float:
        return _PACE[self.settings.speed]

    def change(self, **changes: Any) -> None:
        """Changes settings, at once and for the next start."""
        before, after = self.settings, replace(self.settings, **changes)
        if after != before:
            self.settings = after
            self._apply_settings()
            self.write(frozenset(changes), lambda: self._settings_file.save(before, after))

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

    def _apply_settings(self) -> None:
        settings = self.settings
        self.speaker.adjust(settings.sound, settings.effects_volume / 100, settings.voice_volume / 100)
        self.words.choose(settings.language)

    def write(self, what: Hashable, job: Callable[[], object]) -> Future[None]:
        """Writes in the background. If that fails, the game says so once and plays on."""
        return self._disk.submit(self._attempt, what, job)

    def catch_up(self) -> Future[None]:
        """Tries again what has failed to be written. It is done when all earlier writes are."""

        def retry() -> None:
            for what, job in list(self._unwritten.items()):
                self._attempt(what, job)

        return self._disk.submit(retry)

    def _attempt(self, what: Hashable, job: Callable[[], object]) -> None:
        try:
            job()
            self._unwritten.pop(what, None)
        except Exception as error:
            self._unwritten[what] = job
            if not isinstance(error, OSError):
                log_crash(self.home, error)
            if self.first_time_today("cannot save"):
                cause = getattr(error, "strerror", None) or error
                self.notices.warn(shown("The game can't be saved ({cause}). You can play on.", cause=cause))

    def close(self) -> None:
        self.catch_up()
        self._disk.shutdown()
        self.speaker.close()

    def tell(self, line: Line, picture: str, seconds: float = 3.5) -> None:
        """Says something, and shows it too."""
        self.notices.show(line, picture, seconds)
        self.voice.interrupt(line)
