import pytest

from game.puzzles.luck import random_win_chance
from game.slices import finish
from tests.positions import designed


def chance(dice, *strips, gives_up=False):
    return finish(random_win_chance(designed(*strips, puzzle={"dice": dice}).state, gives_up))


def test_a_player_who_never_gives_up_wins_a_puzzle_without_choices():
    assert chance([1, 1, 1], "1 .", "1 .", "1 .") == 1


def test_a_player_who_gives_up_stops_after_every_second_jump():
    assert chance([1, 1, 1], "1 .", "1 .", "1 .", gives_up=True) == 1 / 4


def test_every_way_to_pay_counts_as_a_move():
    """The 3 must be paid with the 3, and not with 1 and 2. Then the 2 wins, and the 1 beside it does not."""
    assert chance([1, 2, 3], "1 . .", "2 . 1", ". 3 .") == pytest.approx(1 / 2 * 1 / 2)


def test_a_bounce_may_be_turned_down():
    assert chance([1, 1], "1 .", ". 9", "1(spring) .") == 1 / 2
