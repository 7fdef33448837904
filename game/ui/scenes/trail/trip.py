"""One traveller on one trail, as the screens need it. The map's places are the stops in order, and then the goal."""

from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from game.levels.level import Level
from game.levels.packs.pack import Pack
from game.levels.trail import Stop
from game.match import Player
from game.pictures.finding import picture_name
from game.rules.setup import Game
from game.storage.journey import Journey, Mark, Outcome
from game.storage.record import Record
from game.storage.settings import Choices
from game.ui.play import dealing
from game.ui.play.characters import Role
from game.ui.scenes.services import Services
from game.ui.scenes.trail.art import Sight
from game.ui.scenes.trail.layout import map_pages
from game.ui.scenes.trail.ours import last_traveller

TRAVELLERS_SEAT = 0
"""The traveller also starts, which gives a small child a fair chance."""


class Trip:
    def __init__(self, services: Services, pack: Pack, person_id: str | None) -> None:
        """With no `person_id`, for whoever travelled last."""
        assert pack.file.trail
        self.pack = pack
        self.trail = pack.file.trail
        if person_id is None:
            person_id = last_traveller(services, pack.progress_key, self.trail.game)
        self._person_id = person_id
        self._began_without_a_family = not services.people.family.people
        self.stops = self.trail.stops
        self.goal = len(self.stops)
        self.pages = map_pages(self.trail)
        self._services = services
        self._progress = services.progress
        self._first_places = [0, *accumulate(len(page.stops) for page in self.pages[:-1])]
        self._marks: tuple[Mark, ...] | None = None
        self._journey = Journey(self.trail, ())
        self._progress.carry_over(person_id, pack.id, pack.progress_key)

    @property
    def person_id(self) -> str:
        """The family's first person takes over the guest's way, even in the middle of a trip."""
        people = self._services.people.family.people
        return people[0].id if people and self._began_without_a_family else self._person_id

    @property
    def journey(self) -> Journey:
        marks = self._progress.marks(self.person_id)
        if marks is not self._marks:
            self._marks = marks
            self._journey = self._progress.journey(self.person_id, self.pack.progress_key, self.trail)
        return self._journey

    def place_of(self, stop_key: str) -> int | None:
        return next((place for place, stop in enumerate(self.stops) if stop.key == stop_key), None)

    @property
    def next_place(self) -> int:
        journey = self.journey
        return next((place for place, stop in enumerate(self.stops) if not journey.is_done(stop)), self.goal)

    @property
    def inviting_place(self) -> int | None:
        """Once a trail has nothing new to offer, it is the first stop that is still to be won."""
        if self.next_place != self.goal or self.trail.surprise:
            return self.next_place
        journey = self.journey
        return next((place for place, stop in enumerate(self.stops) if journey.outcome(stop) != "won"), None)

    def is_open(self, place: int) -> bool:
        return self.next_place == self.goal if place == self.goal else self.journey.is_open(self.stops[place])

    def places_on(self, page: int) -> range:
        return range(*[*self._first_places, self.goal + 1][page : page + 2])

    def page_of(self, place: int) -> int:
        return sum(first <= place for first in self._first_places) - 1

    def scenery(self, page: int) -> Level:
        """A level that has the page's theme."""
        return replace(self.pages[page].stops[0].level, theme=self.pages[page].theme, folder=self.pack.folder)

    def sight(self, place: int) -> Sight:
        """It asks the disk, so it is not for every frame."""
        if place == self.goal:
            reward = "icons/surprise" if self.trail.surprise else "props/trophy"
            return Sight("won" if self.is_open(place) else None, reward)
        stop = self.stops[place]
        rivals = self._services.games[stop.level.game].cast(self._players(stop))[1:]
        return Sight(self.journey.outcome(stop), self.picture(stop), stop.level, str(place + 1), tuple(rivals))

    def picture(self, stop: Stop) -> str:
        """Its name as artwork. Empty if it has none that can be shown."""
        return (stop.picture and picture_name(self.pack.folder, stop.picture)) or ""

    def player(self, game: Game) -> Player:
        """Without a favourite, the traveller takes a character that is not wanted as a rival."""
        person = self._services.people.family.find(self.person_id)
        keys = [character.key for character in self._services.games[game].cover.characters]
        rivals = [rival.character for stop in self.stops for rival in stop.rivals]
        favourite = person.favourite(game) if person else ""
        player = Player("", character=favourite if favourite in keys else min(keys, key=rivals.count))
        return person.seated(player) if person else player

    def role(self, game: Game) -> Role:
        return self._services.games[game].cast([self.player(game)])[TRAVELLERS_SEAT]

    def _players(self, stop: Stop) -> tuple[Player, ...]:
        rivals = (Player("", rival.kind, rival.character) for rival in stop.rivals)
        return self.player(stop.level.game), *rivals

    def deal(self, stop: Stop, seed: int) -> Record:
        level = stop.level
        choices = Choices(self._players(stop), level.name, level.usual_variant, level.frogs)
        return dealing.deal(self._services.games[level.game], level, choices, TRAVELLERS_SEAT, seed)

    def could_deal(self, stop: Stop, record: Record) -> bool:
        """Whether the stop still has the board, the rules and the rivals of that game."""
        dealt = self.deal(stop, record.match.seed).match
        same_rivals = [player.kind for player in dealt.players] == [player.kind for player in record.match.players]
        return same_rivals and dealt.setup == record.match.setup

    def arrive(self) -> None:
        self._progress.arrive(self.person_id, self.pack.progress_key, self.trail)

    def note(self, stop: Stop, outcome: Outcome) -> None:
        self._progress.note(self.person_id, self.pack.progress_key, self.trail, stop, outcome)

    def begin(self, stop: Stop, path: Path) -> None:
        self._progress.begin(self.person_id, self.pack.progress_key, stop, path.name)

    def begun_game(self, stop: Stop) -> Path | None:
        name = self._progress.game_at(self.person_id, self.pack.progress_key, stop)
        return self._services.records.folder / Path(name).name if name else None


def find_trip(services: Services, pack_id: str, person_id: str | None) -> Trip | None:
    """None if the pack has gone, or has no trail."""
    trails = (pack for pack in services.library.packs if pack.file.trail)
    pack = next((pack for pack in trails if pack_id in (pack.id, pack.progress_key)), None)
    return Trip(services, pack, person_id) if pack else None


def find_stop(services: Services, pack_id: str, person_id: str, stop_key: str) -> tuple[Trip, Stop] | None:
    trip = find_trip(services, pack_id, person_id)
    place = trip.place_of(stop_key) if trip else None
    return None if trip is None or place is None else (trip, trip.stops[place])
