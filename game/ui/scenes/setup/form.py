"""What the set-up screen asks for, apart from how it looks."""

from collections.abc import Callable
from dataclasses import replace

from game.levels.level import Level
from game.levels.library import Entry
from game.match import HUMAN, Player
from game.rules.quack.board import usual_frogs
from game.rules.setup import FEWEST_PLAYERS, VARIANTS, Game
from game.storage.settings import Choices
from game.ui.play.characters import CHARACTERS, cast

LONGEST_NAME = 24
MOST_FROGS_OFFERED = 24
_FIRST_TIME = {
    "doodle": Choices((Player(""), Player("")), "classic", "plain"),  # As the rulebook advises.
    "quack": Choices((Player(""), Player("", "easy")), "classic", "classic"),  # A child alone cannot set up a rival.
}


class Form:
    """Each character is a seat that is taken or empty, so picking a character is joining the game."""

    def __init__(self, game: Game, entries: list[Entry], last: Choices | None) -> None:
        self.game = game
        last = last or _FIRST_TIME[game]
        self.players = {character.key: Player("", HUMAN, character.key) for character in CHARACTERS[game]}
        self.playing: set[str] = set()
        for player, role in zip(last.players, cast(game, last.players), strict=True):
            self.players[role.character.key] = replace(player, character=role.character.key)
            self.playing.add(role.character.key)
        self.variant = last.variant if last.variant in VARIANTS[game] else VARIANTS[game][0]
        self.first: str | None = None
        self._frogs = last.frogs if game == "quack" else None
        self.entries, self.index = entries, 0
        self.choose_level(lambda entry: entry.level.name == last.level)

    @property
    def seats(self) -> list[Player]:
        return [player for key, player in self.players.items() if key in self.playing]

    @property
    def level(self) -> Level:
        return self.entries[self.index].level

    @property
    def frogs(self) -> int:
        return self._frogs or usual_frogs(len(self.playing))

    @property
    def can_spare_a_player(self) -> bool:
        return len(self.playing) > FEWEST_PLAYERS

    @property
    def first_seat(self) -> int | None:
        return [player.character for player in self.seats].index(self.first) if self.first else None

    def choices(self) -> Choices:
        return Choices(tuple(self.seats), self.level.name, self.variant, self._frogs)

    def leave(self, key: str) -> None:
        self.playing.remove(key)
        if self.first == key:
            self.first = None

    def change(self, key: str, player: Player) -> None:
        self.players[key] = player
        self.playing.add(key)

    def add_frogs(self, step: int) -> None:
        frogs = max(1, min(MOST_FROGS_OFFERED, self.frogs + step))
        self._frogs = None if frogs == usual_frogs(len(self.playing)) else frogs

    def choose_level(self, fits: Callable[[Entry], bool]) -> None:
        """The last that fits, since the user's own levels come last."""
        self.index = max((index for index, entry in enumerate(self.entries) if fits(entry)), default=self.index)

    def reload(self, entries: list[Entry]) -> None:
        chosen, self.entries, self.index = self.entries[self.index], entries, 0
        self.choose_level(lambda entry: entry.level.name == chosen.level.name)
        self.choose_level(lambda entry: (entry.path, entry.level.name) == (chosen.path, chosen.level.name))
