"""Who sits where. Each character is a seat that is taken or empty, so picking a character is joining the game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.match import HUMAN, Player
from game.rules import HeadStart
from game.rules.head_start import NO_HEAD_START
from game.rules.setup import FEWEST_PLAYERS
from game.storage.family import AGES, Person
from game.storage.people import People
from game.storage.settings import Choices
from game.ui.play.game_ui import GameUi

_PLAYS_LIKE = dict(zip(AGES, ("easy", "medium", "hard"), strict=True))


@dataclass(frozen=True)
class _Seat:
    player: Player
    guest_age: str = AGES[0]
    starts: bool = False
    is_chosen: bool = False
    """Someone has said on this visit who sits here."""


class Seating:
    def __init__(self, game: GameUi, people: People, last: Choices) -> None:
        self._game = game
        self._people = people
        self._seats: dict[str, _Seat] = {}
        self.together = any(player.in_team for player in last.players)
        """The people wish to play as one team against the robots."""
        ages = [age if age in AGES else AGES[0] for age in last.ages] + [AGES[0]] * len(last.players)
        for player, key, age in zip(last.players, self._keys_for(last), ages, strict=False):
            person = people.family.person_of(player)
            is_new_here = person and person.id not in [seat.player.person for seat in self._seats.values()]
            person_id = person.id if person and is_new_here else ""
            name = "" if player.person else player.name
            self._seats[key] = _Seat(replace(player, person=person_id, name=name), age)

    def _keys_for(self, last: Choices) -> list[str]:
        """Stored players may name no character, or the same one."""
        free = [character.key for character in self._game.cover.characters]
        wishes = []
        for player in last.players:
            wishes.append(player.character if player.character in free else "")
            free = [key for key in free if key != player.character]
        return [wish or free.pop(0) for wish in wishes]

    @property
    def keys(self) -> list[str]:
        """The keys of the taken seats, in the order of play."""
        return [character.key for character in self._game.cover.characters if character.key in self._seats]

    def person(self, key: str) -> Person | None:
        return self._people.family.find(self._seats[key].player.person)

    def player(self, key: str) -> Player:
        """A person's name and helps are always those of the family's file."""
        player = replace(self._seats[key].player, character=key, person="", drawing="", face="")
        if person := self.person(key):
            player = person.seated(player)
        return replace(player, in_team=self.together and self.can_play_together and player.kind == HUMAN)

    def age(self, key: str) -> str:
        person = self.person(key)
        return person.age if person else self._seats[key].guest_age

    def strength(self, key: str) -> str:
        """The kind of computer player that the scales take this seat for."""
        kind = self._seats[key].player.kind
        return _PLAYS_LIKE[self.age(key)] if kind == HUMAN else kind

    @property
    def humans(self) -> list[str]:
        return [key for key in self.keys if self._seats[key].player.kind == HUMAN]

    @property
    def can_play_together(self) -> bool:
        return 1 < len(self.humans) < len(self._seats)

    @property
    def _empty(self) -> list[str]:
        return [character.key for character in self._game.cover.characters if character.key not in self._seats]

    @property
    def can_unite(self) -> bool:
        """There are two people, and a robot or a seat for one."""
        return 1 < len(self.humans) < len(self._game.cover.characters)

    def unite(self) -> None:
        """A team that has nobody to play against gets a robot."""
        self.together = True
        if not self.can_play_together:
            key = self._empty[0]
            self.join(key)
            self.seat_stranger(key, "medium")

    def part(self) -> None:
        self.together = False

    @property
    def can_spare_a_player(self) -> bool:
        return len(self._seats) > FEWEST_PLAYERS

    @property
    def first(self) -> str | None:
        """The character who starts. None leaves it to luck."""
        return next((key for key, seat in self._seats.items() if seat.starts), None)

    def let_start(self, first: str | None) -> None:
        self._seats = {key: replace(seat, starts=key == first) for key, seat in self._seats.items()}

    def join(self, key: str) -> None:
        self._seats.setdefault(key, _Seat(Player("")))

    def leave(self, key: str) -> None:
        del self._seats[key]

    def seat_stranger(self, key: str, kind: str) -> None:
        """A guest or a robot. A name that was typed on the seat stays."""
        player = self._seats[key].player
        if player.person:
            player = Player("")
        elif player.kind != kind:
            player = player.given(NO_HEAD_START)
        self._change(key, player=replace(player, kind=kind), is_chosen=True)

    def seat_person(self, key: str, person: Person, keeps_character: bool) -> str:
        """Returns the seat, which may be that of their favourite character. Who sat elsewhere changes places."""
        earlier = next((other for other in self.keys if self._seats[other].player.person == person.id), None)
        if earlier:
            self._swap(earlier, key)
        else:
            self._change(key, player=Player("", person=person.id), is_chosen=True)
        favourite = person.favourite(self._game.cover.game)
        if not favourite:
            self.take_character(key, key)
        elif not (earlier or keeps_character) and self._can_have(favourite):
            self._swap(key, favourite)
            return favourite
        return key

    def invite(self, people: Sequence[Person]) -> None:
        """Seats them in place of the guests, and then on empty seats. Nothing is written to the family's file."""
        for key, person in zip([*self.humans, *self._empty], people, strict=False):
            self._seats[key] = _Seat(Player("", person=person.id))
        for person in people:
            key = next((key for key in self.keys if self.person(key) == person), "")
            favourite = person.favourite(self._game.cover.game)
            if key and self._can_have(favourite):
                self._swap(key, favourite)

    def _can_have(self, key: str) -> bool:
        """Nobody of the family is pushed off their character by another's favourite."""
        is_known = any(character.key == key for character in self._game.cover.characters)
        return is_known and not (key in self._seats and self.person(key))

    def take_character(self, key: str, wanted: str) -> None:
        """It becomes a person's favourite."""
        if person := self.person(key):
            self._people.keep(person.preferring(self._game.cover.game, wanted))
        self._swap(key, wanted)

    def keep_characters(self) -> None:
        """Whoever has no favourite yet stays the character that they play here, on the trails too."""
        for key in self.keys:
            person = self.person(key)
            if person and not person.favourite(self._game.cover.game):
                self.take_character(key, key)

    def _swap(self, one: str, other: str) -> None:
        places = {one: other, other: one}
        self._seats = {places.get(key, key): seat for key, seat in self._seats.items()}

    def edit(self, key: str, player: Player) -> None:
        """A new name or help. A person's goes into the family's file."""
        if person := self.person(key):
            self._people.change(person.id, name=player.name, adds=player.adds, places=player.places)
        else:
            self._change(key, player=player)

    def set_age(self, key: str, age: str) -> None:
        if person := self.person(key):
            self._people.change(person.id, age=age)
        else:
            self._change(key, guest_age=age)

    def give(self, key: str, head_start: HeadStart) -> None:
        self._change(key, player=self._seats[key].player.given(head_start))

    def keep_computer_as_rival(self) -> None:
        """A child who learns against the computer goes on against it, unless someone has taken the other seat."""
        child, *others = self.keys
        if len(others) != 1 or child not in self.humans:
            return
        (rival,) = others
        seat = self._seats[rival]
        if seat.player.kind == HUMAN and not (seat.is_chosen or seat.player.name or self.person(rival)):
            self.seat_stranger(rival, "easy")

    def _change(self, key: str, **changes: Any) -> None:
        self._seats[key] = replace(self._seats[key], **changes)
