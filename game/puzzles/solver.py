"""Finds a puzzle's shortest win, from its start or from any later moment."""

from collections.abc import Hashable
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from game.puzzles.hope import Hope
from game.puzzles.steps import MOST_STEPS, position, rolled, rolling, steps
from game.rules import Move, Ramp
from game.rules.doodle.board import DoodleState, row_of, rows_to_climb
from game.rules.doodle.play import after
from game.rules.doodle.start import start
from game.rules.head_start import NO_HEAD_START
from game.rules.setup import PUZZLE_VARIANT
from game.slices import Thinking

Verdict = Literal["solvable", "dead end", "too large"]


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    moves: tuple[Move, ...] = ()
    """Those of the win, as a record has them: with `roll` and `dice`."""
    tried: int = 0
    """How many steps the search listed."""

    @property
    def steps(self) -> tuple[Move, ...]:
        """The moves that the player chooses. The first is the owl's hint."""
        return tuple(move for move in self.moves if move.verb not in ("roll", "dice"))


class _Trail(NamedTuple):
    state: DoodleState
    moves: tuple[Move, ...]
    steps: int


class _Try(NamedTuple):
    """A step that waits to be tried. The most promising sorts first."""

    fewest_steps: int
    """That a win this way can have."""
    rows_left: int
    number: int
    trail: _Trail
    move: Move


def puzzle_start(ramp: Ramp) -> DoodleState:
    return start(ramp, PUZZLE_VARIANT, first=0, head_starts=[NO_HEAD_START])


def solve(state: DoodleState, most_steps: int = MOST_STEPS) -> Thinking[Answer]:
    """An A* search: no step climbs more than a row, so the first win that it finds has the fewest steps."""
    if state.winner is not None:
        return Answer("solvable")
    waiting: list[_Try] = []
    listed = 0
    seen: set[Hashable] = set()
    hope = Hope()

    def go_on_from(trail: _Trail) -> None:
        nonlocal listed
        here = row_of(trail.state.doodlers[trail.state.turn])
        to_climb = rows_to_climb(trail.state)
        for move in steps(trail.state):
            rows_left = to_climb
            if move.verb in ("jump", "bounce") and move.cell[0] > here:
                rows_left -= 1
            elif move.verb == "remove" and move.row < here:
                rows_left += 1
            listed += 1
            heappush(waiting, _Try(trail.steps + 1 + rows_left, rows_left, listed, trail, move))

    go_on_from(_Trail(rolled(state), rolling(state), steps=0))
    while waiting:
        if listed > most_steps:
            return Answer("too large", tried=listed)
        yield
        best = heappop(waiting)
        reached = after(best.trail.state, best.move)
        if reached.winner is not None:
            return Answer("solvable", (*best.trail.moves, best.move), listed)
        key = position(reached)
        if key in seen:
            continue
        seen.add(key)
        if hope.remains(reached):
            moves = (*best.trail.moves, best.move, *rolling(reached))
            go_on_from(_Trail(rolled(reached), moves, best.trail.steps + 1))
    return Answer("dead end", tried=listed)
