"""Changes to a ramp's puzzle. Each takes a valid level and gives a valid one."""

from dataclasses import replace

from game.levels.level import Level
from game.puzzles.inventor import DEGREES, invent
from game.rules.doodle.design import PUZZLE_NUMBERS, Puzzle
from game.rules.doodle.dice import PIPS
from game.rules.moves import Cell, Face
from game.slices import finish
from game.ui.doodle.editor.edits import ramp_of, with_ramp

FIRST_PUZZLE = Puzzle(PIPS)


def puzzle_of(level: Level) -> Puzzle:
    puzzle = ramp_of(level).puzzle
    assert puzzle
    return puzzle


def _with_puzzle(level: Level, puzzle: Puzzle | None) -> Level:
    return with_ramp(level, replace(ramp_of(level), puzzle=puzzle))


def make_puzzle(level: Level, puzzle: Puzzle) -> Level:
    """A puzzle has no bag and no shuffle, so it has no use for a variant."""
    return level if level.is_puzzle else replace(_with_puzzle(level, puzzle), variant="", shuffle=False)


def make_race(level: Level) -> Level:
    return _with_puzzle(level, None)


def _with_dice(level: Level, dice: list[Face]) -> Level:
    puzzle = replace(puzzle_of(level), dice=tuple(dice))
    if len(puzzle.numbers) not in PUZZLE_NUMBERS:
        return level
    return _with_puzzle(level, replace(puzzle, dice=puzzle.roll))


def add_die(level: Level, face: Face) -> Level:
    """A symbol takes the place of the other."""
    puzzle = puzzle_of(level)
    return _with_dice(level, [*(puzzle.numbers if isinstance(face, str) else puzzle.roll), face])


def remove_die(level: Level, face: Face) -> Level:
    dice = list(puzzle_of(level).roll)
    dice.remove(face)
    return _with_dice(level, dice)


def set_start(level: Level, start: Cell | None) -> Level:
    return _with_puzzle(level, replace(puzzle_of(level), start=start))


def set_held(level: Level, name: str, count: int) -> Level:
    puzzle = puzzle_of(level)
    if count == puzzle.holds.count(name):
        return level
    others = [other for other in puzzle.holds if other != name]
    return _with_puzzle(level, replace(puzzle, holds=tuple(sorted(others + [name] * count))))


def surprise(level: Level, seed: int) -> Level:
    """Of the first degree, which is quick to invent and leaves room for the author's own ideas."""
    invented = finish(invent(seed, DEGREES[0]))
    return with_ramp(level, replace(ramp_of(level).with_strips(invented.designed_strips), puzzle=invented.puzzle))
