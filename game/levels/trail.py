"""A trail: the levels of one file, laid along the pages of a map."""

from dataclasses import dataclass

from game.levels.level import Level, Spot
from game.rules.setup import Game

KEYS = ("title", "about", "author", "picture", "surprise", "stops")
STOP_KEYS = ("level", "game", "against", "map", "picture", "at", "guided")
STOPS = range(1, 501)

_IN_A_KEY = " | "


@dataclass(frozen=True)
class Rival:
    """A computer player."""

    character: str
    """A character's key, such as `momo`; empty for whoever is free."""
    kind: str


@dataclass(frozen=True)
class Stop:
    key: str
    """What progress is kept under. It stays the same when the trail is edited or reordered."""
    level: Level
    rivals: tuple[Rival, ...] = ()
    """A puzzle has none."""
    guided: bool = False
    """The hand points at a good move."""
    picture: str = ""
    """What stands at the stop on the map: a picture in the pack, or one of ours. Empty for a small board."""
    at: Spot | None = None
    """In percent of the page. Without it, the map finds a place."""


@dataclass(frozen=True)
class Page:
    theme: str
    """Named as a level's is, and found in the same way."""
    stops: tuple[Stop, ...]


@dataclass(frozen=True)
class Trail:
    title: str
    pages: tuple[Page, ...]
    about: str = ""
    author: str = ""
    picture: str = ""
    """For its card. Empty for its first page."""
    surprise: bool = False
    """Whether fresh puzzles wait after the last stop."""

    @property
    def stops(self) -> tuple[Stop, ...]:
        return tuple(stop for page in self.pages for stop in page.stops)

    @property
    def game(self) -> Game:
        """That of its first stop. A trail may mix both."""
        return self.stops[0].level.game


def stop_key(level: Level, rivals: tuple[Rival, ...], time: int = 1) -> str:
    """Made of what tells a stop from the others, wherever it stands. `time` counts those that are alike in all that."""
    against = ", ".join(sorted(f"{rival.kind} {rival.character}".strip() for rival in rivals))
    parts = (f"{level.game} {level.name.casefold()}", against, f"#{time}" if time > 1 else "")
    return _IN_A_KEY.join(part.replace("|", "/") for part in parts if part)


def level_in_key(key: str) -> str:
    return key.partition(_IN_A_KEY)[0]
