"""How far each person has come on each trail. Guests share one file."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from game.levels.trail import Stop, Trail
from game.storage.family import AGES
from game.storage.formats import Format
from game.storage.journey import Journey, Mark, Outcome
from game.storage.kept import Kept
from game.storage.people import People
from game.storage.saver import Saver
from game.storage.shared_file import SharedFile, Trouble

FORMAT = Format("progress file", most_bytes=5_000_000, migrations=())
GUEST = ""
"""In the place of a person's id."""


@dataclass(frozen=True)
class Begun:
    """The latest game at a stop."""

    pack: str
    stop: str
    file: str
    """Its name in the games folder."""


@dataclass(frozen=True)
class Visit:
    """Who was last on a pack's trail."""

    pack: str
    traveller: str


@dataclass(frozen=True)
class Travels:
    marks: tuple[Mark, ...] = ()
    games: tuple[Begun, ...] = ()
    visits: tuple[Visit, ...] = ()
    """Only in the guests' file. The latest comes last."""


class ProgressFile(SharedFile[Travels]):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "progress.json", Travels, FORMAT, collections=("marks", "games", "visits"))


class Progress:
    """A `traveller` is a person's id, or GUEST. Each file is read when it is first needed."""

    def __init__(self, home: Path, people: People, saver: Saver) -> None:
        self._home = home
        self._people = people
        self._saver = saver
        self._kept: dict[str, Kept[Travels]] = {}

    def marks(self, traveller: str) -> tuple[Mark, ...]:
        """The same object until one is added."""
        return self._of(traveller).marks

    def journey(self, traveller: str, pack: str, trail: Trail) -> Journey:
        """It is worked out anew, so it is not for every frame."""
        return Journey(trail, (mark for mark in self.marks(traveller) if mark.pack == pack))

    def arrive(self, traveller: str, pack: str, trail: Trail) -> None:
        """For when a map is shown: what is open now stays so, however the trail is edited."""
        self._keeping(traveller).refresh()
        self._mark_as_it_stands(traveller, pack, trail)
        guests = self._of(GUEST)
        others = (visit for visit in guests.visits if visit.pack != pack)
        self._become(GUEST, replace(guests, visits=(*others, Visit(pack, traveller))))

    def note(self, traveller: str, pack: str, trail: Trail, stop: Stop, outcome: Outcome) -> None:
        """Opens the next stop. A better outcome from before still counts."""
        self._mark_as_it_stands(traveller, pack, trail)
        self._add(traveller, [Mark(pack, stop.key, outcome)])
        self._mark_as_it_stands(traveller, pack, trail)

    def last_traveller(self, pack: str, for_little_ones: bool) -> str:
        """On this trail. A new one goes to someone of its age: who was last on any, or else the first of the family."""
        family = self._people.family
        visits = [visit for visit in reversed(self._of(GUEST).visits) if self._is_known(visit.traveller)]
        here = [visit.traveller for visit in visits if visit.pack == pack]
        others = [*(visit.traveller for visit in visits), *(person.id for person in family.people)]
        misfits = [person.id for person in family.people if (person.age == AGES[0]) != for_little_ones]
        return [*here, *sorted(others, key=lambda traveller: traveller in misfits), GUEST][0]

    def begin(self, traveller: str, pack: str, stop: Stop, file: str) -> None:
        travels = self._of(traveller)
        others = (game for game in travels.games if (game.pack, game.stop) != (pack, stop.key))
        self._become(traveller, replace(travels, games=(*others, Begun(pack, stop.key, file))))

    def game_at(self, traveller: str, pack: str, stop: Stop) -> str | None:
        """The file of the game that was last begun there."""
        games = reversed(self._of(traveller).games)
        return next((game.file for game in games if (game.pack, game.stop) == (pack, stop.key)), None)

    def where_begun(self, file: str) -> tuple[str, Begun] | None:
        """The traveller and the stop of a stored game."""
        travellers = (GUEST, *(person.id for person in self._people.family.people))
        return next(((who, game) for who in travellers for game in self._of(who).games if game.file == file), None)

    def adopt(self, person_id: str) -> None:
        """Gives a person all that the guests have done."""
        guests = self._of(GUEST)
        if self._people.family.find(person_id):
            self._add(person_id, guests.marks)
            self._become(person_id, replace(self._of(person_id), games=(*guests.games, *self._of(person_id).games)))
            self._become(GUEST, Travels(visits=tuple(visit for visit in guests.visits if visit.traveller != GUEST)))

    def carry_over(self, traveller: str, old: str, new: str) -> None:
        """For when a present has taken the place of a pack that was zipped by hand."""
        marks = self.marks(traveller)
        if not any(mark.pack == new for mark in marks):
            self._add(traveller, [replace(mark, pack=new) for mark in marks if mark.pack == old])

    def take_trouble(self) -> tuple[Trouble, Path] | None:
        """What has been found wrong with a file since this was last asked."""
        return next(((trouble, kept.path) for kept in self._kept.values() if (trouble := kept.take_trouble())), None)

    def _mark_as_it_stands(self, traveller: str, pack: str, trail: Trail) -> None:
        journey = self.journey(traveller, pack, trail)
        outcomes = ((stop, journey.outcome(stop)) for stop in journey.stops)
        self._add(traveller, [Mark(pack, stop.key, outcome) for stop, outcome in outcomes if outcome])

    def _add(self, traveller: str, marks: Iterable[Mark]) -> None:
        travels = self._of(traveller)
        self._become(traveller, replace(travels, marks=tuple(dict.fromkeys((*travels.marks, *marks)))))

    def _become(self, traveller: str, travels: Travels) -> None:
        """A person who has been deleted does not get their folder back."""
        if self._is_known(traveller):
            self._keeping(traveller).become(travels)

    def _is_known(self, traveller: str) -> bool:
        return traveller == GUEST or self._people.family.find(traveller) is not None

    def _of(self, traveller: str) -> Travels:
        return self._keeping(traveller).value

    def _keeping(self, traveller: str) -> Kept[Travels]:
        if traveller not in self._kept:
            folder = self._home if traveller == GUEST else self._people.folder(traveller)
            self._kept[traveller] = Kept(ProgressFile(folder), self._saver, "family")
        return self._kept[traveller]
