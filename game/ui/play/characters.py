"""A game's cover and characters, and which player is which."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.match import HUMAN, Player
from game.rules.setup import Game
from game.storage.faces import PICTURES
from game.ui.kit import palette
from game.ui.kit.text.words import Line, spoken

_COLOURS = (palette.RED, palette.PURPLE, palette.YELLOW, palette.BLUE)
DRAWN = "drawn"
"""Pictures in this folder are no files, but are made from a child's drawing."""


@dataclass(frozen=True)
class Character:
    key: str
    folder: str
    colour: str
    drawing: str = ""

    @property
    def name(self) -> str:
        return self.key.title()

    @property
    def portrait(self) -> str:
        return f"{self.folder}/idle"

    @property
    def can_be_drawn(self) -> bool:
        return self.folder.startswith("doodlers/")

    def drawn_as(self, drawing: str) -> "Character":
        """It keeps its name and colour. Its own folder stays in the new one's name, in case the drawing has gone."""
        if not drawing or "/" in drawing or not self.can_be_drawn:
            return self
        return replace(self, folder=f"{DRAWN}/{drawing}/{self.folder}", drawing=drawing)


def family(folder: str, *keys: str) -> tuple[Character, ...]:
    return tuple(Character(key, f"{folder}/{key}", colour) for key, colour in zip(keys, _COLOURS, strict=True))


@dataclass(frozen=True)
class Cover:
    """What the menu shows of a game. Its picture is art/title/GAME.svg."""

    game: Game
    title: Line
    youngest_age: int
    characters: tuple[Character, ...]


@dataclass(frozen=True)
class Role:
    """A seat as the screen shows it."""

    name: str
    character: Character
    kind: str
    face: str = ""
    in_team: bool = False

    @property
    def badge(self) -> str | None:
        """The picture that tells who plays the character: a robot, or someone of the family."""
        return f"people/{self.face}" if self.face in PICTURES else self.robot

    @property
    def robot(self) -> str | None:
        """The picture that marks a computer player."""
        if self.kind == HUMAN:
            return None
        return "minds/easy" if self.kind == "random" else f"minds/{self.kind}"


def cast(family: Sequence[Character], players: Sequence[Player]) -> list[Role]:
    """Gives each player their own character, or else a free one: a record need not name any."""
    free = {character.key: character for character in family}
    wished = [free.pop(player.character or player.name.lower(), None) for player in players]
    others = iter(free.values())
    roles = []
    for player, wish in zip(players, wished, strict=True):
        character = (wish or next(others)).drawn_as(player.drawing)
        name = player.name if player.name.strip() else character.name
        roles.append(Role(name, character, player.kind, player.face, player.in_team))
    return roles


def your_turn(name: str) -> Line:
    return spoken("{name}, your turn!", name=name)


def wins(name: str) -> Line:
    return spoken("{name} wins!", name=name)
