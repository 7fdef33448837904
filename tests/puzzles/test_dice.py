"""Finding dice for a puzzle."""

from game.puzzles.dice import with_solving_dice
from game.rules import Ramp
from game.rules.doodle.design import Puzzle
from game.slices import finish


def ladder(number, puzzle):
    return Ramp(((0, number, 0),) * 4, puzzle=puzzle)


def test_dice_that_will_do_are_kept():
    ramp = ladder(5, Puzzle((1, 4, 5, 5, 5, 6)))
    assert finish(with_solving_dice(ramp)) == ramp


def test_the_start_stays_and_no_die_is_spare():
    found = finish(with_solving_dice(ladder(12, Puzzle((1,), start=(1, 2)))))
    assert found.puzzle == Puzzle((6,) * 6, start=(1, 2))


def test_the_search_ends_with_its_budget():
    assert finish(with_solving_dice(ladder(5, Puzzle((1,))), most_steps=0)) is None
