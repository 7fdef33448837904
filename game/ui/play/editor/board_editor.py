"""What the editor needs from each game: a board to work on, and tabs of tools for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.levels.level import Level
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.effects import Effects
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line
from game.ui.play.editor.dials import Dials
from game.ui.play.scenery import paint_scenery
from game.ui.play.services import Services
from game.ui.scenes.editor.draft import Draft
from game.ui.scenes.editor.forecast import Forecast


class Tab(NamedTuple):
    key: str
    picture: str
    label: Line
    hint: Line
    tools: Callable[[FRect], list[Target]]


class BoardEditor(ABC):
    window: FRect
    area: FRect
    """The board's part of the window. The editor sets both."""

    def __init__(self, draft: Draft, change: Callable[[Level], None], services: Services) -> None:
        self._draft, self.change, self.services = draft, change, services
        self.dials = Dials(change, services.voice.interrupt)
        self.effects = Effects()
        self.tab = self.tabs()[0].key

    @property
    def level(self) -> Level:
        return self._draft.level

    @abstractmethod
    def tabs(self) -> list[Tab]:
        """The first has the tools that work on the board."""

    @abstractmethod
    def targets(self) -> list[Target]:
        """Those on the board."""

    @abstractmethod
    def draw(self, canvas: Canvas, hot: str, forecast: Forecast) -> None: ...

    @abstractmethod
    def surprise(self, seed: int) -> Level: ...

    def open(self, tab: Tab) -> None:
        self.tab, self.dials.open = tab.key, ""
        self.services.voice.interrupt(tab.hint)

    def edit(self, edit: Callable[..., Level], *details: object) -> Callable[[], None]:
        """An action that makes the edit."""
        return lambda: self.change(edit(self.level, *details))

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.background(("scenery", self.level.game, self.level.theme), lambda it: paint_scenery(it, self.level))
