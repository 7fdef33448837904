"""The head starts that the scales choose from, in rising order, for each kind of board."""

from collections.abc import Sequence
from typing import Protocol

from game.rules import HeadStart, Ramp, Setup
from game.rules.doodle.board import numbered_dice
from game.rules.head_start import MOST_EXTRA_DICE, MOST_HELD, NO_HEAD_START
from game.rules.quack.board import MOST_FROGS

_NEAR_ENOUGH = 0.025
"""A number of frogs that is off by this share moves the chance of winning by one or two in a hundred."""


class Ladder(Protocol):
    rungs: Sequence[HeadStart]
    """The first gives nothing."""
    move_cost: int
    choice_cost: int
    """About how many microseconds a move takes, and how many more for each move that could have been chosen."""

    def head_starts(self, heights: Sequence[float]) -> list[HeadStart]:
        """For each seat, what comes nearest to a height on the ladder, which may lie between two rungs."""


def ladder_for(setup: Setup) -> Ladder:
    if isinstance(setup.board, Ramp):
        return RampLadder(setup.board, setup.players)
    return PondLadder(setup.frogs_each)


def most_extra_dice(ramp: Ramp, players: int) -> int:
    return numbered_dice(ramp, players, MOST_EXTRA_DICE) - numbered_dice(ramp, players)


def can_give(ramp: Ramp, kind: str) -> bool:
    """A level may use a kind's name for a tile of another kind."""
    return ramp.tile_named(kind).kind == kind


class RampLadder:
    """Dice, with a shield as a half step. Rockets help where one die is too much, or all are not enough."""

    choice_cost = 7

    def __init__(self, ramp: Ramp, players: int) -> None:
        self.move_cost = 10 + ramp.dice**2 // 2
        most_dice = most_extra_dice(ramp, players)
        rungs = []
        for dice in range(most_dice + 1):
            rungs += [HeadStart(extra_dice=dice), HeadStart(extra_dice=dice, holds=("shield",))]
            if dice == 0 and most_dice > 0:
                rungs.append(HeadStart(holds=("rocket",)))
        rungs += [HeadStart(extra_dice=most_dice, holds=("rocket",) * count) for count in range(1, MOST_HELD + 1)]
        self.rungs: Sequence[HeadStart] = [rung for rung in rungs if all(can_give(ramp, kind) for kind in rung.holds)]

    def head_starts(self, heights: Sequence[float]) -> list[HeadStart]:
        return [self.rungs[round(height)] for height in heights]


class PondLadder:
    """One frog fewer on each rung."""

    move_cost = 5
    choice_cost = 0

    def __init__(self, frogs: int) -> None:
        self._frogs = frogs
        self.rungs: Sequence[HeadStart] = [NO_HEAD_START, *(HeadStart(fewer) for fewer in range(frogs - 1, 0, -1))]

    def head_starts(self, heights: Sequence[float]) -> list[HeadStart]:
        """Where a whole frog is too large a step, the strongest player takes one more, which is a smaller one."""
        shares = [1 - height / self._frogs for height in heights]

        def miss(most: int) -> float:
            return max(abs(round(share * most) / (share * most) - 1) for share in shares)

        most = self._frogs
        if miss(most) > _NEAR_ENOUGH and most < MOST_FROGS:
            most = min(most, most + 1, key=miss)
        hands = [round(share * most) for share in shares]
        return [NO_HEAD_START if frogs == self._frogs else HeadStart(frogs) for frogs in hands]
