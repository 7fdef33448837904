"""What the editor needs from each game: a board to work on, and tabs of tools for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, Protocol

from pygame import FRect

from game.levels.level import Level
from game.ui.kit.controls.target import Target
from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.effects import Effects
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line
from game.ui.play.editor.dials import Dials


class Tab(NamedTuple):
    key: str
    picture: str
    label: Line
    hint: Line
    tools: Callable[[FRect], list[Target]]


class EditedLevel(Protocol):
    @property
    def level(self) -> Level: ...

    def change(self, level: Level) -> None:
        """Makes it a step that can be undone, and saves it."""


class BoardEditor(ABC):
    window: FRect
    area: FRect
    """The board's part of the window. The editor sets both."""

    def __init__(self, edited: EditedLevel, feedback: Feedback) -> None:
        self._edited = edited
        self.change = edited.change
        self.feedback = feedback
        self.dials = Dials(edited.change, feedback.voice.interrupt)
        self.effects = Effects()
        self.tab = self.tabs()[0].key

    @property
    def level(self) -> Level:
        return self._edited.level

    @property
    @abstractmethod
    def warning(self) -> Line | None:
        """What the marks on the board mean, if there are any."""

    @abstractmethod
    def tabs(self) -> list[Tab]:
        """The first has the tools that work on the board."""

    @abstractmethod
    def targets(self) -> list[Target]:
        """Those on the board."""

    @abstractmethod
    def draw(self, canvas: Canvas, hot: str) -> None: ...

    @abstractmethod
    def surprise(self, seed: int) -> Level: ...

    def open(self, tab: Tab) -> None:
        self.tab = tab.key
        self.dials.close()
        self.feedback.voice.interrupt(tab.hint)

    def edit(self, edit: Callable[..., Level], *details: object) -> Callable[[], None]:
        """An action that makes the edit."""
        return lambda: self.change(edit(self.level, *details))
