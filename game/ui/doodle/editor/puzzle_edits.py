"""Changes to a ramp's puzzle. Each takes a valid level and gives a valid one."""

from dataclasses import replace
from random import Random

from game.levels.level import Level
from game.rules.doodle.board import GAP
from game.rules.doodle.design import PUZZLE_NUMBERS, DesignedStrip, Puzzle
from game.rules.doodle.dice import PIPS
from game.rules.moves import Cell, Face
from game.ui.doodle.editor.edits import ramp_of, with_ramp

FIRST_PUZZLE = Puzzle(PIPS)

_SURPRISE_WIDTH = 4
_SURPRISE_DICE = (1, 1, 2, 2)
"""How many dice each strip of the planned way costs, in some order."""
_DECOYS = (*[GAP] * 5, *range(4, 14))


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
    """A way up is planned first, so it can always be solved. The other pads are there to mislead."""
    random = Random(f"surprise {seed}")
    pad = random.randrange(_SURPRISE_WIDTH)
    strips = []
    dice: list[int] = []
    for count in random.sample(_SURPRISE_DICE, len(_SURPRISE_DICE)):
        paid = random.choices(PIPS, k=count)
        cells = random.choices(_DECOYS, k=_SURPRISE_WIDTH)
        pad = random.choice([near for near in range(_SURPRISE_WIDTH) if abs(near - pad) <= 1])
        cells[pad] = sum(paid)
        strips.append(DesignedStrip(tuple(cells)))
        dice += paid
    return with_ramp(level, replace(ramp_of(level).with_strips(strips), puzzle=Puzzle(tuple(sorted(dice)))))
