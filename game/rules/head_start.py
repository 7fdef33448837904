"""What one player may be given, to make a game fair between unequal players."""

from dataclasses import dataclass

from game.rules.quack.board import MOST_FROGS

MOST_EXTRA_DICE = 3
MOST_HELD = 4


@dataclass(frozen=True)
class HeadStart:
    frogs: int | None = None
    """Quack: in place of the number that the others have."""
    extra_dice: int = 0
    """Doodle Jump: more numbered dice in each turn."""
    holds: tuple[str, ...] = ()
    """Doodle Jump: the tiles in hand from the start, each one of the level's tiles or else a kind."""

    def __post_init__(self) -> None:
        if self.frogs is not None and not 1 <= self.frogs <= MOST_FROGS:
            raise ValueError(f"each player needs 1 to {MOST_FROGS} frogs, not {self.frogs}")
        if not 0 <= self.extra_dice <= MOST_EXTRA_DICE:
            raise ValueError(f"a player can have 0 to {MOST_EXTRA_DICE} extra dice, not {self.extra_dice}")
        if len(self.holds) > MOST_HELD:
            raise ValueError(f"a player can hold up to {MOST_HELD} tiles at the start, not {len(self.holds)}")


NO_HEAD_START = HeadStart()
