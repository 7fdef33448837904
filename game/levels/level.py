"""A level: a board for the rules, and what only people and the screen care about."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from game.rules import CLASSIC_POND, CLASSIC_RAMP, Ramp
from game.rules.setup import NORMAL_VARIANT, PUZZLE_VARIANT, Board, Game, game_of, puzzle_of

SHARED_KEYS = ("title", "theme", "about", "author", "variant")
"""The keys that the levels of both games have."""

Spot = tuple[int, int]
"""Where a lily floats: percent of the pond's width from the left, and of its depth from the far shore."""


@dataclass(frozen=True)
class Level:
    name: str
    title: str
    board: Board
    shuffle: bool = True
    """Whether a ramp's strips are shuffled for each game."""
    theme: str = ""
    """The name of a theme, or of a picture in `folder`; empty for the default."""
    spots: tuple[tuple[str, tuple[Spot, ...]], ...] = ()
    """For each colour that is placed by hand, one spot a lily; and last, for blue, that of the open water.
    The screen places the others."""
    about: str = ""
    author: str = ""
    variant: str = ""
    """What the set-up and `play` start from; empty if the level has no wish."""
    frogs: int | None = None
    """Likewise, each player's frogs on a pond."""
    folder: Path | None = field(default=None, compare=False)
    """Where its pictures are: the folder of the file that it was read from."""

    @property
    def game(self) -> Game:
        return game_of(self.board)

    @property
    def is_puzzle(self) -> bool:
        return puzzle_of(self.board) is not None

    @property
    def usual_variant(self) -> str:
        """The one to play unless the players choose another."""
        if self.is_puzzle:
            return PUZZLE_VARIANT
        return self.variant or NORMAL_VARIANT[self.game]

    def dealt(self, seed: int) -> "Level":
        """The level as one game plays it: with its strips in their final order."""
        if not isinstance(self.board, Ramp) or not self.shuffle or self.is_puzzle:
            return self
        strips = Random(f"strips {seed}").sample(self.board.designed_strips, len(self.board.strips))
        return replace(self, board=self.board.with_strips(strips), shuffle=False)


BUILT_IN = (Level("classic", "Classic", CLASSIC_RAMP), Level("classic", "Lily pond", CLASSIC_POND))
"""On offer even when no levels file can be read."""
