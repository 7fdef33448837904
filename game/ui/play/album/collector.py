"""Gives out the stickers: for a game that has just been finished, and once for those from before the albums."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.levels.level import Level
from game.match import HUMAN, Player
from game.rules.setup import Game
from game.slices import Sliced, Thinking
from game.storage.album import Album, as_dict
from game.storage.albums import Albums
from game.storage.family import Person, has_a_typed_name
from game.storage.finished import Finished, board_key, finished, read_finished
from game.storage.games import Games
from game.storage.people import People
from game.storage.record import Record, RecordError, load
from game.ui.play.album.stickers import STICKERS, next_sticker
from game.ui.play.avatars import avatar_picture
from game.ui.play.game_ui import GameUi

_OWN_GAMES = ""
"""Among the names in `Album.searched`, this stands for the games that hold the person's id."""
_MOST_REPLAYED = 50
"""So many of a person's earlier games are searched for deeds. The others are only counted."""


class Given(NamedTuple):
    seat: int
    person: Person
    sticker: str


class Collector:
    def __init__(self, albums: Albums, people: People, records: Games, games: Mapping[Game, GameUi]) -> None:
        self.albums = albums
        self._people = people
        self._records = records
        self._games = games
        self._search = Sliced(self._carry_over())
        self._searched_for = people.family

    def give(self, record: Record) -> None:
        """Call it as often as you like. Only a finished game gives stickers, and only once."""
        game = finished(record)
        if game is None:
            return
        for person, seat in self._seats(game).items():
            result = game.result(seat)
            owned = as_dict(self.albums.refreshed(person.id).piles)
            sticker = next_sticker(owned, self._deeds(record, seat), result.game_id + person.id)
            self.albums.change(person.id, partial(Album.after, result=result, sticker=sticker))

    def given(self, record: Record) -> list[Given]:
        game = finished(record)
        if game is None:
            return []
        given = []
        for person, seat in self._seats(game).items():
            counted = self.albums.of(person.id).counted(game.result(seat).game_id)
            if counted and counted.sticker in STICKERS:
                given.append(Given(seat, person, counted.sticker))
        return given

    def unclaimed(self, record: Record) -> int | None:
        """The seat of a child who would get a sticker, if only there were a first person to keep it."""
        game = finished(record)
        return _lone_guest(game) if game and not self._people.family.people else None

    def winners_on(self, level: Level) -> list[Person]:
        """Whoever has won there most often comes first."""
        # Crowns from before the level had an author, or before albums knew authors, still count.
        keys = (board_key(level.game, level.name, level.author), board_key(level.game, level.name))
        people = self._people.family.people
        crowns = {
            person: sum(board.count for board in self.albums.of(person.id).boards if board.id in keys)
            for person in people
        }
        return sorted((person for person in people if crowns[person]), key=lambda person: -crowns[person])

    def faces(self, record: Record) -> tuple[str, ...]:
        """A picture for each seat. It is empty for a guest and for a computer."""
        people = map(self._people.family.person_of, record.match.players)
        return tuple(avatar_picture(person) if person else "" for person in people)

    @property
    def searching(self) -> bool:
        return not self._search.done

    def search_on(self) -> None:
        """Call it on each frame of a quiet screen. Someone new, or a new name, starts another search."""
        if self._search.done and self._searched_for is not self._people.family:
            self._searched_for = self._people.family
            self._search = Sliced(self._carry_over())
        self._search.advance()

    def _seats(self, game: Finished) -> dict[Person, int]:
        """Someone who has played on two seats counts once, with the winning one."""
        people = self._people.family.people
        lone_guest = _lone_guest(game)
        if lone_guest is not None and len(people) == 1 and not people[0].name:
            return {people[0]: lone_guest}  # A child who has begun an album by herself, and cannot type.
        seats: dict[Person, int] = {}
        for seat, player in enumerate(game.players):
            person = self._people.family.person_of(player) if player.kind == HUMAN else None
            if person and (person not in seats or seat == game.winner):
                seats[person] = seat
        return seats

    def _deeds(self, record: Record, seat: int) -> set[str]:
        match = record.match
        deeds = set(self._games[record.level.game].earned_stickers(match, seat))
        if len(match.crowned) > 1 and seat in match.crowned:
            deeds.add("rainbow")
        return deeds

    def _carry_over(self) -> Thinking[None]:
        earlier: dict[str, Album] = {}
        for person in self._people.family.people:
            searched = self.albums.refreshed(person.id).searched
            names = tuple(name for name in sorted({_OWN_GAMES, _plain(person.name)}) if name not in searched)
            if names:
                earlier[person.id] = Album(searched=names)
            yield
        if not earlier:
            return
        met: set[str] = set()
        for path in self._records.listing():
            game = read_finished(path) if path else None
            if path and game and game.result(0).game_id not in met:
                met.add(game.result(0).game_id)
                yield from self._count_earlier(game, path, earlier)
            yield
        if self._records.why_unreadable:
            return  # The next start tries again.
        for person_id, found in earlier.items():
            self.albums.change(person_id, partial(Album.with_earlier, earlier=found))
            yield

    def _count_earlier(self, game: Finished, path: Path, earlier: dict[str, Album]) -> Iterator[None]:
        for person, seat in self._seats(game).items():
            if person.id not in earlier:
                continue
            album = self.albums.refreshed(person.id)
            result = game.result(seat)
            name = _played_as(game.players[seat])
            if name in album.searched or album.counted(result.game_id):
                continue
            found = earlier[person.id]
            deeds: set[str] = set()
            if found.stickers < _MOST_REPLAYED:
                with suppress(RecordError):
                    record = load(path)
                    yield
                    deeds = self._deeds(record, seat)
            sticker = next_sticker(as_dict(album.piles + found.piles), deeds, result.game_id + person.id)
            if name not in found.searched:
                found = replace(found, searched=(*found.searched, name))
            earlier[person.id] = found.after(result, sticker)
            yield


def _lone_guest(game: Finished) -> int | None:
    """The seat of the only human, if nothing says who that is."""
    humans = [seat for seat, player in enumerate(game.players) if player.kind == HUMAN]
    if len(humans) != 1:
        return None
    player = game.players[humans[0]]
    return None if player.person or has_a_typed_name(player) else humans[0]


def _played_as(player: Player) -> str:
    return _OWN_GAMES if player.person else _plain(player.name)


def _plain(name: str) -> str:
    return name.strip().casefold()
