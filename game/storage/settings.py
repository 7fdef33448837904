"""What the game remembers between starts, in one small versioned file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from game.rules.quack.board import MOST_FROGS
from game.rules.setup import FEWEST_PLAYERS, MOST_PLAYERS, Game
from game.storage.fields import Between, Narrowed, OneOf
from game.storage.formats import Document, Format
from game.storage.record import PLAYER_KINDS, StoredPlayer
from game.storage.shared_file import SharedFile

FORMAT = Format("settings file", most_bytes=100_000, migrations=())
SPEEDS = ("slow", "normal", "fast")

_KINDS_ON_OFFER = tuple(kind for kind in PLAYER_KINDS if kind != "random")

_Volume = Annotated[int, Between(0, 100)]
_Length = Annotated[int, Between(1, 20_000)]
_Coordinate = Annotated[int, Between(-100_000, 100_000)]
_Player = Annotated[StoredPlayer, Narrowed("kind", Annotated[str, OneOf(_KINDS_ON_OFFER)])]


@dataclass(frozen=True)
class Choices:
    """The last set-up of one game. An empty name stands for the character's own."""

    players: Annotated[tuple[_Player, ...], Between(FEWEST_PLAYERS, MOST_PLAYERS)]
    level: str
    variant: str
    frogs: Annotated[int, Between(1, MOST_FROGS)] | None = None
    ages: tuple[str, ...] = ()
    """By seat, as the scales took them. A guest's is kept nowhere else."""
    weighed: bool = False
    """The head starts are those of the scales, and follow the board and the players."""


@dataclass(frozen=True)
class Settings:
    sound: bool = True
    effects_volume: _Volume = 100
    voice_volume: _Volume = 100
    music_volume: _Volume = 100
    captions: bool = False
    speed: Annotated[str, OneOf(SPEEDS)] = "normal"
    reduced_motion: bool = False
    language: str = ""
    """Empty follows the system."""
    fullscreen: bool = False
    maximised: bool = False
    window: tuple[_Length, _Length] | None = None
    position: tuple[_Coordinate, _Coordinate] | None = None
    """Of the window. It is negative on a screen left of or above the main one."""
    undo_any_depth: bool = False
    doodle: Choices | None = None
    quack: Choices | None = None
    seen: tuple[str, ...] = ()
    """The trails that have been offered, the tiles that have been explained, and the warnings that have been told."""
    games_begun: int = 0
    """It only varies the look of the next game."""

    def choices(self, game: Game) -> Choices | None:
        return self.doodle if game == "doodle" else self.quack


class SettingsFile(SharedFile[Settings]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "settings.json", Settings, FORMAT, collections=("seen",))

    def with_new_keys(self, document: Document) -> Document:
        """The first release had no music. A family that turned its sounds down must not get it at full volume."""
        if "effects_volume" in document and "music_volume" not in document:
            return document | {"music_volume": document["effects_volume"]}
        return document
