"""One turn for one player, with dice that never change."""

from dataclasses import replace

import pytest

from game.levels.data import level_from_data
from game.rules import HeadStart, Puzzle, Setup
from game.rules.doodle.design_checks import tidied
from game.rules.events import Lost
from tests.positions import GROUND, A, designed

STRIPS = (". 7 .", "5 . 9", ". 4 3")


def puzzle(dice, *strips, **keys):
    return designed(*(strips or STRIPS), puzzle={"dice": dice, **keys})


def test_every_roll_shows_the_unspent_dice_with_the_same_faces():
    rolling = puzzle([6, "shift", 1, 3, 1]).after("roll")
    assert rolling.odds == {"dice 1 1 3 6 shift": 1}
    jumped = rolling.after("dice 1 1 3 6 shift", "jump 1,2 with 1 3", "roll")
    assert jumped.odds == {"dice 1 6 shift": 1}
    assert jumped.after("dice 1 6 shift", "shift 2 left", "roll").odds == {"dice 1 6": 1}


def test_a_puzzle_without_a_symbol_has_no_symbol_die():
    assert puzzle([4]).after("roll", "dice 4", "jump 1,2 with 4").legal == {"stop"}


def test_the_symbol_stands_for_the_symbol_die_and_can_be_rolled_alone():
    alone = puzzle([4, "remove"]).after("roll", "dice 4 remove", "jump 1,2 with 4", "roll", "dice remove")
    assert alone.legal == {"remove 2"}


def test_a_foes_again_shows_the_same_faces():
    assert puzzle([2, 4], holds=["ufo"]).after("roll", "dice 2 4", "use ufo again").odds == {"dice 2 4": 1}


def test_the_doodler_starts_on_the_ground_or_on_the_pad_that_is_named():
    assert puzzle([1]).doodlers == (GROUND,)
    assert puzzle([1], **{"from": [2, 3]}).doodlers == ((2, 3),)


def test_the_starts_column_counts_with_its_strips_offset():
    assert puzzle([1], "1 1", "1 1", "1 . <", **{"from": [1, 0]}).doodlers == ((1, 0),)


def test_held_tiles_are_in_hand_from_the_start():
    assert puzzle([1], holds=["shoes", "propeller"]).legal == {"roll", "use propeller 1,2", "use propeller 1,3"}


def test_the_strips_are_never_shuffled():
    level = level_from_data("doodle", {"strips": STRIPS, "shuffle": True, "puzzle": {"dice": [1]}})
    assert {replace(level, shuffle=True).dealt(seed).board for seed in range(9)} == {level.board}


def test_the_bag_is_empty():
    start = designed("1 1", "1 1", "1(shield) 1", puzzle={"dice": [1]}, tiles={"shoes": 9})
    assert (start.bag, start.after("roll", "dice 1", "jump 1,1 with 1").chance) == ((), False)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 2}, "for one player"),
        ({"first": 1}, "first seat"),
        ({"variant": "power"}, "the variant 'plain'"),
        ({"head_starts": (HeadStart(extra_dice=1),)}, "no head starts"),
    ],
)
def test_a_puzzle_has_one_player_who_starts_and_the_plain_variant(options, message):
    with pytest.raises(ValueError, match=message):
        Setup(**{"board": puzzle([1]).ramp, "variant": "plain", "players": 1} | options)


def test_all_other_rules_hold_so_a_dice_action_cannot_be_refused():
    assert puzzle([3, 6]).after("roll", "dice 3 6").legal == {"jump 1,3 with 3"}


def test_reaching_the_top_wins():
    won = puzzle([1, 6], **{"from": [2, 1]}).after("roll", "dice 1 6", "jump 3,2 with 1 6")
    assert (won.winner, won.over) == (A, True)


@pytest.mark.parametrize(
    ("holds", "ending"),
    [
        ([], ["dice 1 2 3", "jump 2,3 with 3", "stop"]),
        ([], ["dice 1 2 3", "jump 2,3 with 3", "roll", "dice 1 2", "fall"]),
        (["shield"], ["dice 1 2 3", "jump 2,3 with 3", "roll", "dice 1 2", "use shield"]),
        (["rocket"], ["dice 1 2 3", "jump 2,1 with 1"]),
        (["rocket"], ["dice 1 2 3", "jump 2,2 with 1 3"]),
    ],
    ids=["stop", "fall", "shield", "black hole", "underside"],
)
def test_a_turn_that_ends_in_any_other_way_loses(holds, ending):
    start = puzzle([1, 2, 3], "9 9 9", "1(black_hole) 4(ufo) 3", ". 9 .", holds=holds, **{"from": [1, 2]})
    lost = start.after("roll", *ending)
    assert (lost.winner, lost.chance, lost.legal, lost.over, lost.events[-1]) == (None, False, set(), True, Lost(A))


def test_tidying_drops_what_an_edit_has_left_hanging():
    keys = {"puzzle": {"dice": [1], "from": [1, 2], "holds": ["mine", "shoes"]}, "tiles": {"mine": {"kind": "shield"}}}
    board = designed("1 1", "1(mine) 1(ufo)", "1(spring) 1", **keys).ramp
    assert tidied(board) == board
    edited = tidied(replace(board, strips=((1, 1), (1, 0), (1, 0)), tiles=()))
    assert (edited.placed, edited.puzzle) == (((), (), ((0, "spring"),)), Puzzle((1,), None, ("shoes",)))
