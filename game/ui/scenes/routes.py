"""How a scene asks for another. A route only says where to go, so scenes need not import the navigator."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.levels.level import Level
from game.match import Player
from game.rules.setup import Game
from game.storage.record import Record
from game.storage.settings import Choices

# The commands name a route before they know that pygame can be imported.
if TYPE_CHECKING:
    from game.levels.library import Entry
    from game.ui.kit.scene import Scene
    from game.ui.kit.text.words import Line, Text
    from game.ui.kit.viewport import Viewport


class Answer(NamedTuple):
    """A button that leads on from a question, or from a win."""

    key: str
    picture: str
    label: Line
    act: Callable[[], object]


class Menu(NamedTuple): ...


class SetUp(NamedTuple):
    game: Game
    level: Level | None = None


class NewGame(NamedTuple):
    level: Level
    choices: Choices
    first: int | None = None
    """With None, a roll or a lot decides who starts."""
    seed: int | None = None


class StoredGame(NamedTuple):
    record: Record
    path: Path


class Trail(NamedTuple):
    """The map of a pack's trail."""

    pack_id: str
    person_id: str | None = None
    """Who travels. With None, whoever travelled last."""
    after: str = ""
    """The key of the stop that has just been finished, from which the traveller hops on."""
    page: int | None = None
    """With None, the traveller's."""


class AtStop(NamedTuple):
    """A stop's puzzle, or a new game there. One that was begun there is a StoredGame."""

    pack_id: str
    person_id: str
    stop_key: str


class Trails(NamedTuple):
    person_id: str | None = None


class Surprise(NamedTuple):
    player: Callable[[Game], Player]
    """Who solves it, in the game that it turns out to be of."""
    degree: int | None = None
    """With None, it is asked for."""


class TryOut(NamedTuple):
    """A game against the computer on top of the editor, which is not saved."""

    level: Level
    variant: str


class Puzzle(NamedTuple):
    """A puzzle on top of the scene that opens it, which is not saved. NewGame opens one that is."""

    level: Level
    onward: Answer
    """What the win screen suggests."""
    player: Player = Player("")


class Win(NamedTuple):
    record: Record
    onward: Answer
    second_try: Answer | None = None


class Replay(NamedTuple):
    record: Record


class Book(NamedTuple):
    level: Level
    variant: str


class Editor(NamedTuple):
    entry: Entry
    tab: str = ""


class Shelf(NamedTuple):
    deleting: bool = False


class PersonPage(NamedTuple):
    person_id: str
    is_new: bool = False


class Easel(NamedTuple):
    person_id: str


class Photo(NamedTuple):
    """A photo of a drawing. With no person, it is asked whose it is."""

    path: Path
    person_id: str = ""
    is_at_easel: bool = False


class Family(NamedTuple): ...


class Album(NamedTuple):
    person_id: str
    is_new: bool = False


class Sheet(NamedTuple):
    """A part of the scene that opens it, with which it shares what is being chosen."""

    scene: Scene


class Gate(NamedTuple):
    then: Callable[[], object]
    """Called once the gate has been passed, and has closed."""


class GrownUps(NamedTuple): ...


class Packs(NamedTuple): ...


class LevelProblems(NamedTuple): ...


class Question(NamedTuple):
    picture: str
    title: Line
    details: Sequence[Text]
    answers: Sequence[Answer]
    """The last is the suggested one."""


class Unsaved(NamedTuple):
    """The question before the window closes on work that cannot be saved."""

    close: Callable[[], object]


class RefusedFiles(NamedTuple):
    reasons: Mapping[Path, str]


class Refusal(Exception):
    """Why a dropped file leads nowhere, in the language of the window."""


class Crash(NamedTuple):
    log: Path | None


Route = (
    Menu
    | SetUp
    | NewGame
    | StoredGame
    | Trail
    | AtStop
    | Trails
    | Surprise
    | TryOut
    | Puzzle
    | Win
    | Replay
    | Book
    | Editor
    | Shelf
    | PersonPage
    | Easel
    | Photo
    | Family
    | Album
    | Sheet
    | Gate
    | GrownUps
    | Packs
    | LevelProblems
    | Question
    | Unsaved
    | RefusedFiles
    | Crash
)


class Router(Protocol):
    @property
    def viewport(self) -> Viewport:
        """What a new scene is laid out for."""

    def to(self, route: Route) -> None: ...

    def expect(self, route: Route) -> None:
        """Has the pictures ready for a route that will probably be taken."""

    def back(self) -> None:
        """Closes the top scene."""

    def home(self) -> None:
        """To the menu; or, from a level's test play, back to the editor."""

    def quit(self) -> None: ...

    def dissolve(self) -> None:
        """Fades from what is on screen to whatever is drawn next."""

    def levels_changed(self) -> None:
        """Tells every open scene."""
