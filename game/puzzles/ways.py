"""Counts the different ways to win a puzzle.

A way is the pads that are landed on, in order, each with the dice or the tile that led there. When a strip was moved or
a foe was shot makes no new way.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from game.puzzles.steps import can_pay_for_the_climb, position, rolled, steps
from game.rules import Move
from game.rules.doodle.board import DoodleState
from game.rules.doodle.dice import Dice
from game.rules.doodle.play import after
from game.slices import Thinking

MOST_WAYS = 100
MOST_STEPS = 25_000
"""Fewer than the solver's, since each one that is listed is also tried."""


@dataclass(frozen=True)
class Ways:
    count: int
    exact: bool
    """If not, there are at least so many: counting stopped at `most_ways`, or the puzzle is too large."""


class _Landing(NamedTuple):
    cells: tuple[int, ...]
    pad: int
    dice: Dice
    tile: str


_Way = tuple[_Landing, ...]


def count_ways(state: DoodleState, most_steps: int = MOST_STEPS, most_ways: int = MOST_WAYS) -> Thinking[Ways]:
    counter = _Counter(most_steps, most_ways)
    ways = yield from counter.ways_from(state)
    return Ways(min(len(ways), most_ways), exact=counter.steps_left > 0 and len(ways) < most_ways)


class _Counter:
    def __init__(self, most_steps: int, most_ways: int) -> None:
        self._most_ways = most_ways
        self.steps_left = most_steps
        self._known: dict[Hashable, set[_Way]] = {}

    def ways_from(self, state: DoodleState) -> Thinking[set[_Way]]:
        if state.winner is not None:
            return {()}
        key = position(state)
        if key not in self._known:
            self._known[key] = yield from self._search(rolled(state))
        return self._known[key]

    def _search(self, state: DoodleState) -> Thinking[set[_Way]]:
        """Every step uses up a die or a tile, so no position comes round again."""
        ways: set[_Way] = set()
        for move in steps(state) if can_pay_for_the_climb(state) else ():
            if self.steps_left == 0 or len(ways) >= self._most_ways:
                break
            self.steps_left -= 1
            yield
            first = _landings(state, move)
            onward = yield from self.ways_from(after(state, move))
            ways.update(first + way for way in onward)
        return ways


def _landings(state: DoodleState, move: Move) -> _Way:
    if move.verb not in ("jump", "bounce"):
        return ()
    row, column = move.cell
    strip = state.strips[row - 1]
    return (_Landing(strip.cells, strip.pad_in(column), move.dice, move.tile),)
