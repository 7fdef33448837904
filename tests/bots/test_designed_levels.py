"""The computer players on ramps with placed tiles, house rules and head starts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots import KINDS, Bots
from game.levels.level import BUILT_IN, Level
from game.rules import HeadStart
from game.simulation import Series
from game.slices import finish
from tests.positions import designed, ramp
from tests.strategies import designed_ramps, hands


def choice(kind, position):
    return str(finish(Bots().think(kind, position.state, whim=0)))


@settings(derandomize=True, database=None, deadline=None, max_examples=15)
@given(designed_ramps(), st.data())
def test_they_make_only_legal_moves_on_any_designed_ramp(board, data):
    head_starts = [HeadStart(extra_dice=seat, holds=data.draw(hands(board))) for seat in range(len(KINDS))]
    series = Series(Level("any", "Any", board), "expert", KINDS, move_limit=60, head_starts=head_starts)
    match = finish(series.game(0, Bots())).match
    assert match.state.over or len(match.moves) == 60


@pytest.mark.parametrize("kind", KINDS)
def test_they_keep_out_of_every_placed_black_hole(kind):
    assert choice(kind, ramp("9 9 9", "3:black_hole 3:black_hole 3", ". 9A .", roll="3")) == "jump 2,3 with 3"


def test_the_hard_player_takes_the_placed_spring_that_leads_to_the_top():
    assert choice("hard", ramp("40 . . .", "9:shoes 3:spring 3 .", ". . 9A .", roll="3")) == "jump 2,2 with 3"


def test_without_pushing_the_hard_player_does_not_head_for_a_pad_that_is_taken():
    rows = ("9 9 9 9 9", "1B . . . 3", ". 2 . 2 .", ". . 9A . .")
    assert choice("hard", ramp(*rows, roll="2 6 6 6")) == "jump 2,2 with 2"
    assert choice("hard", ramp(*rows, roll="2 6 6 6", pushing=False)) == "jump 2,4 with 2"


@pytest.mark.parametrize(("arrow", "best"), [("up", "jump 2,1 with 3 3 3"), ("left", "jump 2,2 with 3 3 3")])
def test_the_hard_player_counts_what_a_face_down_tile_may_be(arrow, best):
    tiles = {"mine": {"kind": "spring", "count": 1, "arrows": [arrow]}}
    start = designed("12 . 3", "9 9 .", "1 . .", variant="power", hidden_backs=True, tiles=tiles).after("draw spring")
    table = start.after("roll", "dice 1 1 1 1 s1", "jump 1,1 with 1", "roll", "dice 3 3 3 s1")
    assert choice("hard", table) == best


def test_extra_dice_are_put_to_use():
    series = Series(BUILT_IN[0], "plain", head_starts=[HeadStart(extra_dice=3), HeadStart()])
    assert series.play(30).wins[0] >= 24
