"""A game that nobody can win any more is noticed, and no other is taken for one."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots import Bots
from game.levels.level import Level
from game.levels.winnable.stuck import nobody_can_win
from game.simulation import Series
from game.slices import finish
from tests.positions import ramp
from tests.strategies import ramps

BOTS = Bots()


def state(*rows, symbols="s1", **options):
    drawn = ramp(*rows, **options).state
    return drawn._replace(ramp=replace(drawn.ramp, symbol_die=("s1", *symbols.split())))


@pytest.mark.parametrize("symbols", ["s1", "shift", "remove", "shift remove"])
def test_a_black_hole_on_a_strip_s_only_pad_shuts_in_all_who_are_below_it(symbols):
    assert nobody_can_win(state(". 4:black_hole .", "3 4A 5", "3 4 5", symbols=symbols))
    assert nobody_can_win(state("3 4 5", ". 4:black_hole .", "3 4A 5", symbols=symbols))
    assert not nobody_can_win(state("3 4 5", "3 4B 5", ". 4:black_hole .", "3 4A 5", symbols=symbols))
    assert not nobody_can_win(state("3 4:black_hole .", "3 4A 5", "3 4 5", symbols=symbols))


@pytest.mark.parametrize("symbols", ["s1", "remove"])
def test_pads_that_no_roll_pays_for_take_a_free_jump_each(symbols):
    assert nobody_can_win(state("40", "4A", "4", symbols=symbols))
    assert not nobody_can_win(state("40", "4A", "4", rival_hand="propeller", symbols=symbols))
    assert not nobody_can_win(state("40", "4A", "4:shield", bag="rocket", symbols=symbols))
    assert nobody_can_win(state("40", "40", "4A", hand="propeller", symbols=symbols))
    assert nobody_can_win(state("40", "4A", "4", bag="rocket", symbols=symbols)), "nothing is ever drawn"


def test_a_gap_is_crossed_only_while_a_shift_can_still_be_had():
    rows = (". . 4", "4A . .", "4 . .")
    assert nobody_can_win(state(*rows))
    assert nobody_can_win(state(*rows, symbols="remove"))
    assert not nobody_can_win(state(*rows, symbols="shift"))
    assert not nobody_can_win(state(*rows, hand="monster"))
    assert nobody_can_win(state(". . . . 4", "4A . . . .", "4 . . . .", symbols="shift"))


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(ramps(), st.integers(2, 4))
def test_no_moment_of_a_game_that_was_won_is_called_lost(board, players):
    series = Series(Level("any", "Any", board), "expert", ("easy",) * players, move_limit=400)
    match = finish(series.game(0, BOTS)).match
    if match.state.winner is not None:
        assert not any(nobody_can_win(moment) for moment in match.states)
