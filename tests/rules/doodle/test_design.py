"""What a designed ramp is made of, and the questions that a search asks of it."""

import pytest

from game.rules import CLASSIC_RAMP
from game.rules.doodle.board import columns_with, row_of, rows_to_climb
from game.rules.doodle.design import DesignedStrip
from game.rules.doodle.design_checks import start_fault
from game.rules.doodle.play import after
from game.rules.moves import parse_move
from tests.positions import GROUND, designed, ramp


def test_a_pad_holds_one_tile_and_the_tiles_stay_in_order_from_the_left():
    strip = DesignedStrip((4, 5, 6)).with_tile(2, "ufo").with_tile(0, "shoes").with_tile(2, "spring")
    assert [(placement.pad, placement.name) for placement in strip.placed] == [(0, "shoes"), (2, "spring")]
    assert [strip.with_tile(0, "").name_at(pad) for pad in range(3)] == ["", "", "spring"]


def test_strips_with_no_shift_and_no_tile_make_a_ramp_of_the_first_release():
    assert not CLASSIC_RAMP.with_strips(CLASSIC_RAMP.designed_strips).is_designed


@pytest.mark.parametrize(
    ("start", "fault"),
    [
        ((0, 1), "there is no row 0"),
        ((4, 1), "there is no row 4"),
        ((3, 1), "row 3 is the top"),
        ((1, 1), "row 1 (from the bottom) has no pad in column 1: choose from 2, 4"),
    ],
)
def test_a_puzzle_starts_on_a_pad_below_the_top(start, fault):
    assert start_fault(designed("1 1 1", ". 1 .", "1 . 1 >").ramp, start).startswith(fault)


def test_the_ground_is_row_0_and_every_strip_above_is_still_to_climb():
    assert (row_of(GROUND), row_of((2, 1))) == (0, 2)
    assert [rows_to_climb(ramp("1", "1", lowest).state) for lowest in ("1", "1A")] == [3, 2]


def test_tiles_are_found_by_what_they_do_also_on_a_shifted_strip():
    strip = ramp("1 1 1", "1 1 1", "> 1:ufo 1:spring 1:monster").strips[0]
    assert (columns_with(strip, "foe"), columns_with(strip, "bounce")) == ([2, 4], [3])


def test_moves_that_are_not_checked_again_lead_to_the_same_state():
    start = designed("1 1", "1 1", "1(spring) 1")
    moves = ("roll", "dice 1 1 1 1 s1", "jump 1,1 with 1", "bounce 2,2")
    assert after(start.state, *map(parse_move, moves)) == start.after(*moves).state
