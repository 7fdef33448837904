"""What the editor needs from each game: a board to work on, and tabs of tools for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from pygame import FRect, Vector2

from game.levels.level import Level
from game.ui.kit.controls.buttons import Action, button
from game.ui.kit.controls.target import Drag, Target
from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.effects import Effects
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE
from game.ui.kit.text.words import Line
from game.ui.play.editor.dials import Dials
from game.ui.play.editor.dice_search import DiceSearch

TOOL_GAP = 7


class Tab(NamedTuple):
    key: str
    picture: str
    label: Line
    hint: Line
    tools: Callable[[FRect], list[Target]]
    parent: str = ""
    """The tab among whose tools its button is. Without one, the button is in the row above the sheet."""


class Blank(NamedTuple):
    """A level to start from."""

    key: str
    picture: str
    label: Line
    level: Level


class EditedLevel(Protocol):
    @property
    def level(self) -> Level: ...

    def change(self, level: Level, same_step: bool = False) -> None:
        """Makes it a step that can be undone, or part of the last one, and saves it."""

    def variant_buttons(self, area: FRect) -> list[Target]:
        """A row that chooses the level's variant."""


def tool(key: str, rect: FRect, picture: str, act: Action, label: Line, chosen: bool = False) -> Target:
    return button(key, rect, picture, act, label, colour=WHITE, captioned=True, chosen=chosen)


class BoardEditor(ABC):
    window: FRect
    area: FRect
    """The board's part of the window. The editor sets both."""
    blanks: tuple[Blank, ...]

    def __init__(self, edited: EditedLevel, feedback: Feedback) -> None:
        self.edited = edited
        self.change = edited.change
        self.feedback = feedback
        self.dials = Dials(edited.change, feedback.voice.interrupt)
        self.dice_search = DiceSearch(edited.change, feedback)
        self.effects = Effects()
        self.tab = self.tabs()[0].key

    @property
    def level(self) -> Level:
        return self.edited.level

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

    def tab_tool(self, key: str, rect: FRect) -> Target:
        """The button of a tab that has a parent."""
        tab = next(tab for tab in self.tabs() if tab.key == key)
        return tool(f"tab {key}", rect, tab.picture, partial(self.open, tab), tab.label)

    def edit(self, edit: Callable[..., Level], *details: object) -> Callable[[], None]:
        """An action that makes the edit."""
        return lambda: self.change(edit(self.level, *details))

    def drag(self, level_at: Callable[[Vector2], Level], sound: str) -> Drag:
        """The level follows the hand. All of it is one step to undo, and Escape takes it back."""
        before = self.level

        def become(level: Level) -> None:
            if level != self.level:
                self.change(level, same_step=self.level != before)
                self.feedback.speaker.play(sound)

        return Drag(lambda point: become(level_at(point)), lambda point, velocity: None, partial(become, before))
