"""The parts that scenes are handed. What lies below the scenes gets only the parts that it needs."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.paths import SearchPath
from game.rules.setup import Game
from game.storage.games import Games
from game.storage.preferences import Preferences
from game.storage.record import Record
from game.storage.saver import Saver
from game.storage.settings import Settings
from game.ui.kit.feedback import Feedback
from game.ui.kit.notices import Notices
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.sound.voice import Voice
from game.ui.kit.text.words import Words
from game.ui.play.characters import Cover

if TYPE_CHECKING:
    from game.bots import Bots
    from game.levels.library import Library
    from game.storage.drawings import Drawings
    from game.storage.people import People
    from game.storage.progress import Progress
    from game.ui.play.album.collector import Collector
    from game.ui.play.game_ui import GameUi
    from game.ui.play.toys.toybox import Toybox
    from game.ui.play.view import View


@dataclass(frozen=True)
class Services:
    home: Path
    assets: SearchPath
    saver: Saver
    preferences: Preferences
    records: Games
    words: Words
    speaker: Speaker
    voice: Voice
    notices: Notices
    covers: Sequence[Cover]
    shipped_levels: Path
    load_games: Callable[[], Mapping[Game, GameUi]]

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @cached_property
    def feedback(self) -> Feedback:
        return Feedback(self.speaker, self.voice, self.notices)

    # The rest is imported and made when it is first needed, since the menu's first frame comes sooner without it.

    @cached_property
    def games(self) -> Mapping[Game, GameUi]:
        return self.load_games()

    @cached_property
    def library(self) -> Library:
        from game.levels.library import Library

        return Library(self.shipped_levels, self.home / "levels")

    @cached_property
    def people(self) -> People:
        from game.storage.people import People

        return People(self.home, self.saver, self.settings)

    @cached_property
    def drawings(self) -> Drawings:
        from game.storage.drawings import Drawings

        return Drawings(self.home, self.saver)

    @cached_property
    def collector(self) -> Collector:
        from game.storage.albums import Albums
        from game.ui.play.album.collector import Collector

        return Collector(Albums(self.people, self.saver), self.people, self.records, self.games)

    @cached_property
    def progress(self) -> Progress:
        from game.storage.progress import Progress

        return Progress(self.home, self.people, self.saver)

    @cached_property
    def bots(self) -> Bots:
        from game.bots import Bots

        return Bots()

    @cached_property
    def toybox(self) -> Toybox:
        from game.ui.play.toys.toybox import Toybox

        return Toybox(self.assets)

    def view_of(self, record: Record) -> View:
        return self.games[record.level.game].view(record, self.feedback)
