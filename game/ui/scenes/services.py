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
    # The menu's first frame comes sooner without these.
    load_games: Callable[[], Mapping[Game, GameUi]]
    load_library: Callable[[], Library]
    load_bots: Callable[[], Bots]
    load_people: Callable[[Settings], People]
    load_drawings: Callable[[], Drawings]
    load_toybox: Callable[[], Toybox]
    load_collector: Callable[[Services], Collector]
    load_progress: Callable[[Services], Progress]

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @cached_property
    def feedback(self) -> Feedback:
        return Feedback(self.speaker, self.voice, self.notices)

    @cached_property
    def games(self) -> Mapping[Game, GameUi]:
        return self.load_games()

    @cached_property
    def library(self) -> Library:
        return self.load_library()

    @cached_property
    def people(self) -> People:
        return self.load_people(self.settings)

    @cached_property
    def drawings(self) -> Drawings:
        return self.load_drawings()

    @cached_property
    def collector(self) -> Collector:
        return self.load_collector(self)

    @cached_property
    def progress(self) -> Progress:
        return self.load_progress(self)

    @cached_property
    def bots(self) -> Bots:
        return self.load_bots()

    @cached_property
    def toybox(self) -> Toybox:
        return self.load_toybox()
