"""What the set-up screen asks for, apart from how it looks."""

from collections.abc import Callable
from dataclasses import replace

from game.levels.level import Level
from game.levels.library import Entry
from game.match import HUMAN, Player
from game.rules.setup import FEWEST_PLAYERS
from game.storage.settings import Choices
from game.ui.play.game_ui import GameUi

LONGEST_NAME = 24


class Form:
    """Each character is a seat that is taken or empty, so picking a character is joining the game."""

    def __init__(self, game: GameUi, entries: list[Entry], last: Choices | None) -> None:
        self.game = game
        last = last or game.first_choices
        self.players = {character.key: Player("", HUMAN, character.key) for character in game.cover.characters}
        self.playing: set[str] = set()
        for player, role in zip(last.players, game.cast(last.players), strict=True):
            self.players[role.character.key] = replace(player, character=role.character.key)
            self.playing.add(role.character.key)
        self.variant = last.variant if last.variant in game.variants else next(iter(game.variants))
        self.first: str | None = None
        """The character who starts. None leaves it to luck."""
        self._frogs = last.frogs if game.piece_count else None
        self.entries = entries
        self.index = 0
        """Of the chosen level among the entries."""
        self.choose_level(lambda entry: entry.level.name == last.level)

    @property
    def seats(self) -> list[Player]:
        return [player for key, player in self.players.items() if key in self.playing]

    @property
    def level(self) -> Level:
        return self.entries[self.index].level

    @property
    def frogs(self) -> int:
        return self._frogs or self._usual_frogs

    @property
    def _usual_frogs(self) -> int:
        assert self.game.piece_count
        return self.game.piece_count.usual(len(self.playing))

    @property
    def can_spare_a_player(self) -> bool:
        return len(self.playing) > FEWEST_PLAYERS

    @property
    def first_seat(self) -> int | None:
        if self.first is None:
            return None
        return [player.character for player in self.seats].index(self.first)

    def choices(self) -> Choices:
        return Choices(tuple(self.seats), self.level.name, self.variant, self._frogs)

    def leave(self, key: str) -> None:
        self.playing.remove(key)
        if self.first == key:
            self.first = None

    def change(self, key: str, player: Player) -> None:
        self.players[key] = player
        self.playing.add(key)

    def keep_computer_as_rival(self) -> None:
        """A child who learns against the computer goes on against it, unless a second person has given a name."""
        child, *others = self.seats
        if len(others) != 1 or child.kind != HUMAN:
            return
        (rival,) = others
        if rival.kind == HUMAN and not rival.name:
            self.change(rival.character, replace(rival, kind="easy"))

    def let_start(self, key: str | None) -> None:
        self.first = key

    def choose_variant(self, variant: str) -> None:
        self.variant = variant

    def choose_entry(self, index: int) -> None:
        self.index = index

    def add_frogs(self, step: int) -> None:
        frogs = self.frogs + step
        self._frogs = None if frogs == self._usual_frogs else frogs

    def choose_level(self, fits: Callable[[Entry], bool]) -> None:
        """The last that fits, since the user's own levels come last."""
        self.index = max((index for index, entry in enumerate(self.entries) if fits(entry)), default=self.index)

    def reload(self, entries: list[Entry]) -> None:
        """Keeps the chosen level: from the same file if it is still there, or else one of the same name."""
        chosen = self.entries[self.index]
        self.entries = entries
        self.index = 0
        self.choose_level(lambda entry: entry.level.name == chosen.level.name)
        self.choose_level(lambda entry: (entry.path, entry.level.name) == (chosen.path, chosen.level.name))
