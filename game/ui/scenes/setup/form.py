"""What the set-up asks for, apart from how it looks."""

from collections.abc import Callable
from dataclasses import replace

from game.levels.level import Level
from game.levels.library import Entry
from game.match import HUMAN, Player
from game.rules.head_start import NO_HEAD_START
from game.storage.people import People
from game.storage.settings import Choices
from game.ui.play.game_ui import GameUi
from game.ui.play.gifts import Gift, fitted
from game.ui.scenes.setup.seating import Seating


class Form:
    def __init__(self, game: GameUi, entries: list[Entry], people: People, stored: Choices | None, seed: int) -> None:
        self.game = game
        self.seed = seed
        """The coming game's seed, so that its strips are shown as they will be dealt."""
        last = stored or game.first_choices
        self.seating = Seating(game, people, last)
        self.entries = entries
        self.index = 0
        """The chosen level's place among the entries."""
        self.order: tuple[int, ...] | None = None
        """The order of the strips, if they have been arranged by hand."""
        self._variant = last.variant if last.variant in game.variants else game.first_choices.variant
        self._frogs = last.frogs
        self._overruled: set[str] = set()
        """The level's wishes against which the players have chosen."""
        self._pack_id = ""
        """The pack that was chosen from last."""
        self.neighbours: list[int] = []
        """The levels that the arrows lead through."""
        self.choose_level(lambda entry: entry.level.name == last.level)
        self.choose_level(lambda entry: entry.key == last.level)
        if stored and last.level in (self.entry.key, self.level.name):
            self._recall_wishes()

    def _recall_wishes(self) -> None:
        """What was stored only because the level wished it must not cling to the next level."""
        first = self.game.first_choices
        if self._variant == self.level.variant:
            self._variant = first.variant
        elif not self.level.is_puzzle:
            self._overruled.add("variant")
        if self._frogs is not None and self._frogs == self.level.frogs:
            self._frogs = first.frogs
        else:
            self._overruled.add("frogs")

    @property
    def entry(self) -> Entry:
        return self.entries[self.index]

    @property
    def level(self) -> Level:
        """With the strips in the order that the players gave them, if they did."""
        if self.order and self.game.stacking:
            return self.game.stacking.stacked(self.entry.level, self.order)
        return self.entry.level

    @property
    def dealt(self) -> Level:
        return self.level.dealt(self.seed)

    @property
    def variant(self) -> str:
        wish = self.entry.level.variant
        return wish if wish and "variant" not in self._overruled else self._variant

    @property
    def pieces(self) -> int | None:
        """Each player's frogs. None in a game that counts no pieces."""
        counter = self.game.piece_count
        return counter and (self._chosen_frogs or counter.usual(len(self.seating.keys)))

    @property
    def _chosen_frogs(self) -> int | None:
        if self.game.piece_count is None:
            return None
        wish = self.entry.level.frogs
        return wish if wish and "frogs" not in self._overruled else self._frogs

    @property
    def gifts(self) -> list[Gift]:
        return self.game.gifts(self.entry.level, len(self.seating.keys), self.pieces)

    @property
    def keys(self) -> list[str]:
        """The keys of the seats that will play: in a puzzle, only the first person's."""
        keys = self.seating.keys
        return (self.seating.humans or keys)[:1] if self.entry.level.is_puzzle else keys

    def player(self, key: str) -> Player:
        player = self.seating.player(key)
        if self.entry.level.is_puzzle:
            return replace(player.given(NO_HEAD_START), kind=HUMAN, in_team=False)
        return player.given(fitted(player.head_start, self.gifts))

    @property
    def seats(self) -> list[Player]:
        return [self.player(key) for key in self.keys]

    @property
    def first_seat(self) -> int | None:
        first = self.seating.first
        return self.keys.index(first) if first and first in self.keys else None

    def choices(self) -> Choices:
        """All that the game is started with."""
        return Choices(tuple(self.seats), self.entry.level.name, self.variant, self._chosen_frogs)

    def choices_to_store(self, weighed: bool) -> Choices:
        """Those who sit out a puzzle keep their seats."""
        keys = self.seating.keys
        players = tuple(map(self.seating.player, keys))
        ages = tuple(map(self.seating.age, keys))
        return replace(self.choices(), players=players, level=self.entry.key, ages=ages, weighed=weighed)

    def choose_variant(self, variant: str) -> None:
        self._variant = variant
        self._overruled.add("variant")

    def add_frogs(self, step: int) -> None:
        assert self.game.piece_count
        assert self.pieces
        frogs = self.pieces + step
        self._frogs = None if frogs == self.game.piece_count.usual(len(self.seating.keys)) else frogs
        self._overruled.add("frogs")

    def stack(self, order: tuple[int, ...] | None) -> None:
        self.order = order

    def indices(self, puzzles: bool, pack_id: str = "") -> list[int]:
        """Puzzles and boards are chosen apart. Of the packs' levels, only that pack's are among them."""
        return [
            index
            for index, entry in enumerate(self.entries)
            if (entry.pack is None or entry.pack.id == pack_id) and entry.level.is_puzzle == puzzles
        ]

    def packs(self) -> list[list[int]]:
        """The levels of each pack, its boards before its puzzles."""
        packs: dict[str, list[int]] = {}
        for index, entry in enumerate(self.entries):
            if entry.pack:
                packs.setdefault(entry.pack.id, []).append(index)
        return [sorted(pack, key=lambda index: self.entries[index].level.is_puzzle) for pack in packs.values()]

    def _find_neighbours(self) -> None:
        if self.entry.pack:
            self._pack_id = self.entry.pack.id
        self.neighbours = self.indices(self.entry.level.is_puzzle, self._pack_id)

    def turn(self, step: int) -> None:
        neighbours = self.neighbours
        self.choose_entry(neighbours[(neighbours.index(self.index) + step) % len(neighbours)])

    def choose_entry(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._start_afresh()
        self._find_neighbours()

    def _start_afresh(self) -> None:
        self.order = None
        self._overruled = set()

    def choose_level(self, fits: Callable[[Entry], bool]) -> None:
        """The last that fits, since the user's own levels come last."""
        self.choose_entry(_last(self.entries, fits, self.index))

    def offer(self, level: Level) -> None:
        """A level that has just been built or brought in. Its wishes hold, whatever was played on it before."""
        self.choose_level(lambda entry: entry.level == level)
        self.choose_level(lambda entry: entry.level == level and entry.level.folder == level.folder)
        self._start_afresh()

    def reload(self, entries: list[Entry]) -> None:
        """Keeps the chosen level: from the same file if it is still there, or else one of the same name."""
        chosen = self.entry
        namesake = _last(entries, lambda entry: entry.level.name == chosen.level.name, 0)
        self.index = _last(
            entries, lambda entry: (entry.path, entry.level.name) == (chosen.path, chosen.level.name), namesake
        )
        self.entries = entries
        self._find_neighbours()
        if self.entry.level != chosen.level:
            self._start_afresh()


def _last(entries: list[Entry], fits: Callable[[Entry], bool], otherwise: int) -> int:
    return max((index for index, entry in enumerate(entries) if fits(entry)), default=otherwise)
