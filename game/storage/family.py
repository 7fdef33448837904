"""The people who play, in one small versioned file."""

import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from game.digests import digest
from game.match import HUMAN, Player
from game.rules.setup import GAMES, Game
from game.storage.faces import PICTURES
from game.storage.fields import Matches, OneOf
from game.storage.formats import Format
from game.storage.settings import Settings
from game.storage.shared_file import SharedFile

FORMAT = Format("family file", most_bytes=200_000, migrations=())
MOST_PEOPLE = 12
ID_BYTES = 6
AGES = ("little", "big", "grown-up")

# An id names a folder, on any system.
_Id = Annotated[str, Matches("[a-z0-9]{8,32}", "8 to 32 small letters and digits")]


@dataclass(frozen=True)
class Person:
    id: _Id
    name: str = ""
    picture: str = PICTURES[0]
    age: Annotated[str, OneOf(AGES)] = AGES[0]
    """How strong a player the scales take this person for."""
    doodler: str = ""
    frog: str = ""
    """These two are the keys of the favourite characters."""
    adds: bool = False
    places: bool = True
    """These two are the helps of the same names that a player has."""
    seen: tuple[str, ...] = ()
    """The trails that have been offered as a way to learn a game."""
    drawing: str = ""
    """The name of the drawing that stands in for the favourite Doodler, if any."""

    def favourite(self, game: Game) -> str:
        return self.doodler if game == "doodle" else self.frog

    def preferring(self, game: Game, character: str) -> "Person":
        return replace(self, doodler=character) if game == "doodle" else replace(self, frog=character)

    def seated(self, player: Player) -> Player:
        """That seat, with this person on it."""
        player = replace(player, drawing=self.drawing, face=self.picture)
        return replace(player, kind=HUMAN, person=self.id, name=self.name, adds=self.adds, places=self.places)


@dataclass(frozen=True)
class Family:
    people: tuple[Person, ...] = ()
    has_old_names: bool = False
    """The names that the first release kept in its settings have been made into people."""

    def find(self, person_id: str) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

    def person_of(self, player: Player) -> Person | None:
        """Who a record's player is. A game from before there were people knows them only by name."""
        if player.person:
            return self.find(player.person)
        if not has_a_typed_name(player):
            return None
        namesakes = (person for person in self.people if _plain(person.name) == _plain(player.name))
        return self.find(_id_for(player.name)) or next(namesakes, None)

    def having(self, person: Person) -> "Family":
        """With this person changed, or else added."""
        if self.find(person.id) is None:
            return replace(self, people=(*self.people, person))
        return replace(self, people=tuple(person if other.id == person.id else other for other in self.people))

    @property
    def free_picture(self) -> str:
        taken = {person.picture for person in self.people}
        return next((picture for picture in PICTURES if picture not in taken), PICTURES[0])


class FamilyFile(SharedFile[Family]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "family.json", Family, FORMAT, collections=("people",))


def lesson_topic(game: Game) -> str:
    """What `seen` holds once a game's trail has been offered. The first release offered a lesson in its place."""
    return f"lesson {game}"


def with_old_names(family: Family, settings: Settings) -> Family:
    """Makes a person of each name that was typed on a seat, with that seat's character and help."""
    if family.has_old_names:
        return family
    for game in GAMES:
        choices = settings.choices(game)
        humans = [player for player in choices.players if player.kind == HUMAN] if choices else []
        for player in humans:
            if player.person or not has_a_typed_name(player):
                continue
            newcomer = Person(_id_for(player.name), player.name.strip(), family.free_picture)
            person = (family.person_of(player) or newcomer).preferring(game, player.character)
            person = replace(person, adds=person.adds or player.adds)
            # The lesson was offered once in all, and it was the first person who played it.
            if player is humans[0] and lesson_topic(game) in settings.seen:
                person = replace(person, seen=(*person.seen, lesson_topic(game)))
            family = family.having(person)
    return replace(family, has_old_names=True)


def has_a_typed_name(player: Player) -> bool:
    return player.kind == HUMAN and _plain(player.name) not in ("", player.character)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()


def _id_for(name: str) -> str:
    """Made from the name, so that two running copies agree, and old games still find a person who is renamed."""
    return digest(_plain(name).encode(errors="backslashreplace"), ID_BYTES).hex()
