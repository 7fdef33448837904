"""The pond, and a moment of a game on it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from game.rules.chance import Chances
from game.rules.moves import Move

WATER = "blue"
COLOURS = ("yellow", "red", "purple", "orange", "green", "pink", "white", "brown")
VARIANTS = ("classic", "younger")
MOST_FROGS = 99


@dataclass(frozen=True)
class Pond:
    lilies: tuple[tuple[str, int], ...]
    """Each colour with its number of lilies."""
    die: tuple[str, ...]

    @cached_property
    def count(self) -> dict[str, int]:
        return dict(self.lilies)

    @cached_property
    def chances(self) -> Chances:
        return Chances((Move("dice", dice=(colour,)), 1) for colour in self.die)


CLASSIC_POND = Pond(
    lilies=(("yellow", 2), ("red", 2), ("purple", 1), ("orange", 1), ("green", 1)),
    die=("yellow", "red", "purple", "orange", "green", WATER),
)


def usual_frogs(players: int) -> int:
    return 12 if players == 2 else 8


Phase = Literal["opening", "rolling", "choosing"]
"""The turn's first roll is due; the die is in the air; the player may roll again or stop."""


class QuackState(NamedTuple):
    pond: Pond
    younger: bool
    frogs: tuple[int, ...]
    """In hand, by seat."""
    taken: frozenset[str]
    turn: int
    phase: Phase
    first_round: int
    """How many turns of the first round are not over yet."""
    winner: int | None

    @property
    def chance(self) -> bool:
        return self.phase == "rolling"

    @property
    def over(self) -> bool:
        return self.winner is not None
