"""What a game offers the screens. They are handed one of these, and never ask which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.levels.level import Level
from game.match import Match, Player
from game.rules import State
from game.storage.record import Record
from game.storage.settings import Choices
from game.ui.kit.feedback import Feedback
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line, spoken
from game.ui.play.book.page import Chapter
from game.ui.play.book.sketch import Sketch
from game.ui.play.characters import Cover, Role, cast
from game.ui.play.editor.board_editor import BoardEditor, EditedLevel
from game.ui.play.gifts import Gift
from game.ui.play.party.band import Band
from game.ui.play.party.moments import Moment
from game.ui.play.view import View


class Variant(NamedTuple):
    picture: str
    label: Line


class PieceCount(NamedTuple):
    """The set-up's counter, in a game whose players start with so many pieces each."""

    picture: str
    title: Line
    fewer: Line
    more: Line
    usual: Callable[[int], int]
    """By the number of players."""
    most: int


class SeatOption(NamedTuple):
    """The set-up's switch on a person's seat."""

    key: str
    picture: str
    label: Line
    is_on: Callable[[Player], bool]
    switched: Callable[[Player, bool], Player]
    is_guarded: bool = False
    """Only a grown-up can switch it off."""


class Stacking(NamedTuple):
    """For a board of strips that the players may put in order. Strips are counted from the top."""

    strips: Callable[[Level], int]
    stacked: Callable[[Level, Sequence[int]], Level]
    paint_strip: Callable[[Canvas, FRect, Level, int], None]


class GameUi(ABC):
    cover: Cover
    variants: Mapping[str, Variant]
    first_choices: Choices
    """How the set-up opens, before anyone has played."""
    piece_count: PieceCount | None = None
    seat_option: SeatOption | None = None
    by_luck = Variant("icons/lots", spoken("Let luck decide"))
    """The set-up's choice of nobody in particular to start."""
    stacking: Stacking | None = None
    new_level_title: Line

    def cast(self, players: Sequence[Player]) -> list[Role]:
        return cast(self.cover.characters, players)

    @abstractmethod
    def next_starter(self, record: Record) -> int | None:
        """Who starts a rematch. None leaves it to luck."""

    @abstractmethod
    def gifts(self, level: Level, players: int, pieces: int | None) -> list[Gift]:
        """What a head start is made of. `pieces` is the set-up's counter."""

    def could_deal(self, level: Level, dealt: Level) -> bool:
        """Whether a record's level may be a shuffle of this one."""
        return False

    @abstractmethod
    def view(self, record: Record, feedback: Feedback) -> View: ...

    @abstractmethod
    def chapters(self, level: Level, variant: str) -> list[Chapter]:
        """Of the rule book."""

    @abstractmethod
    def farewell(self, level: Level) -> Sketch:
        """The picture for a last page that has no rule."""

    @abstractmethod
    def board_editor(self, edited: EditedLevel, feedback: Feedback) -> BoardEditor: ...

    @abstractmethod
    def fullest_variant(self, level: Level) -> str:
        """The one in which all that the level has turns up."""

    @abstractmethod
    def paint_thumbnail(self, canvas: Canvas, level: Level, state: State, roles: Sequence[Role]) -> None:
        """The board over its scenery, filling the canvas. With no roles, nobody is on it."""

    def score(self, state: State, seat: int) -> str:
        """A number to show beside a player's portrait, if the board does not tell how they stand."""
        return ""

    @abstractmethod
    def best_moments(self, match: Match, seat: int) -> Iterable[Moment]:
        """All that a player who has not won could be praised for."""

    @abstractmethod
    def earned_stickers(self, match: Match, seat: int) -> Iterable[str]:
        """The stickers that a player has earned for things done."""

    @abstractmethod
    def band(self, match: Match) -> Band:
        """Who gives the concert."""

    @abstractmethod
    def paint_podium(self, canvas: Canvas, winner: Vector2, guests: Sequence[Vector2]) -> None:
        """What the players stand on at the winner's party. The points are their feet."""
