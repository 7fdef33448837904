"""Finds dice with which a puzzle can be solved."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement

from game.puzzles.solver import puzzle_start, solve
from game.rules import Ramp
from game.rules.doodle.board import rows_to_climb
from game.rules.doodle.design import PUZZLE_NUMBERS, PUZZLE_SYMBOLS
from game.rules.doodle.dice import PIPS, Dice
from game.slices import Thinking

MOST_STEPS = 30_000
"""For all the dice together, so that the answer comes within a few seconds."""
_STEPS_FOR_A_ROLL = 300


def with_solving_dice(ramp: Ramp, most_steps: int = MOST_STEPS) -> Thinking[Ramp | None]:
    """The puzzle with its own dice if they will do, or else with others. None doesn't prove that there are none."""
    puzzle = ramp.puzzle
    assert puzzle
    steps_left = most_steps
    for dice in (puzzle.dice, *_rolls(rows_to_climb(puzzle_start(ramp)))):
        yield
        tried = replace(ramp, puzzle=replace(puzzle, dice=dice))
        answer = yield from solve(puzzle_start(tried), _STEPS_FOR_A_ROLL)
        if answer.verdict == "solvable":
            return tried
        steps_left -= answer.tried
        if steps_left <= 0:
            break
    return None


def _rolls(rows: int) -> Iterator[Dice]:
    """Each row takes a die, unless a tile helps. So fewer dice than rows come last, and so do the symbols."""
    counts = sorted(PUZZLE_NUMBERS, key=lambda count: (count < rows, abs(count - rows)))
    symbols: list[Dice] = [(), *((symbol,) for symbol in PUZZLE_SYMBOLS)]
    for symbol in symbols:
        for count in counts:
            for numbers in combinations_with_replacement(PIPS, count):
                yield (*numbers, *symbol)
