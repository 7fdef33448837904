"""Tiles that a level places, strips that start shifted, and the house rule against pushing."""

import pytest

from game.levels.data import level_from_data
from game.rules.doodle.events import Discarded
from tests.positions import GROUND, TILES, A, B, designed, ramp

ONE_ON_THE_TABLE = ("roll", "dice 1 1 1 1 s1")


def test_a_placed_tile_lies_on_its_own_pad_and_not_on_the_highest():
    assert designed("9 9", "9 4(spring)", "9 9").tiles_by_cell == {(2, 2): "spring"}


def test_a_placed_name_is_one_of_the_levels_tiles_or_else_a_kind_with_its_defaults():
    tiles = {"lefty": {"kind": "rocket", "arrows": ["up-left"]}, "shoes": {"arrows": ["left"]}}
    start = designed("9 9 9", "9 9 9", "1(lefty) 2(shoes) 3(rocket)", tiles=tiles)
    assert [lying.tile.arrows for lying in start.strips[0].tiles] == [("up-left",), ("left",), TILES["rocket"].arrows]


def test_a_strip_may_have_any_number_of_tiles_and_taking_one_leaves_the_others():
    taken = designed("9 9 9", "9 9 9", "1(shoes) 1(shield) 1(ufo)").after(*ONE_ON_THE_TABLE, "jump 1,2 with 1")
    assert (taken.hand(A), taken.tiles_by_cell) == (["shield"], {(1, 1): "shoes", (1, 3): "ufo"})


def test_placed_tiles_travel_with_a_strip_that_is_shifted_or_removed():
    start = designed("9 9", "9 9", "8(shoes) 9(shield) <").after("roll")
    shifted = start.after("dice 1 1 1 1 shift", "shift 1 right")
    assert shifted.tiles_by_cell == {(1, 1): "shoes", (1, 2): "shield"}
    assert start.after("dice 1 1 1 1 remove", "remove 1").tiles_by_cell == {(3, 1): "shoes", (3, 2): "shield"}


def test_placed_tiles_and_offsets_travel_with_their_strip_in_a_shuffle():
    level = level_from_data("doodle", {"strips": ["1(shoes) 1 <", "2 2(ufo)", "3 3 >", "4 4"]})
    orders = {level.dealt(seed).board.designed_strips for seed in range(20)}
    assert len(orders) > 5
    assert {frozenset(order) for order in orders} == {frozenset(level.board.designed_strips)}


def test_placed_tiles_come_on_top_of_the_bag():
    start = designed("9 9", "9 9", "1(shield) 9", variant="power", tiles={"shield": {"count": 2}})
    assert [tile.name for tile in start.bag] == ["shield", "shield"]


@pytest.mark.parametrize("variant", ["plain", "power", "expert"])
def test_placed_tiles_lie_there_in_every_variant(variant):
    assert designed("9 9", "9(monster) 9", "9(rocket) 9", variant=variant).tiles == {1: "rocket", 2: "monster"}


def test_a_level_with_a_placed_tile_has_no_set_up_draws():
    assert designed("9 9", "9 9", "9 9", "1(shoes) 9", variant="power", tiles={"shield": 4}).legal == {"roll"}


def test_a_shifted_strip_alone_leaves_the_set_up_draws():
    assert designed("9 9", "1 9 >", "9 9", variant="power", tiles={"shield": 4}).after("draw shield").tiles_by_cell == {
        (2, 3): "shield"
    }


def test_taking_a_placed_tile_brings_a_new_draw_onto_a_strip_with_no_tile():
    start = designed("9 9", "3 9", "2(ufo) 9", "1(shoes) 9", variant="power", tiles={"shield": 1})
    taken = start.after(*ONE_ON_THE_TABLE, "jump 1,1 with 1")
    assert taken.odds == {"draw shield": 1}
    assert taken.after("draw shield").tiles_by_cell == {(2, 1): "ufo", (3, 2): "shield"}


def test_with_an_empty_bag_a_placed_tile_brings_no_draw():
    taken = designed("9 9", "9 9", "1(shoes) 9", tiles={"shield": 1}).after(*ONE_ON_THE_TABLE, "jump 1,1 with 1")
    assert not taken.chance


@pytest.mark.parametrize(("sign", "offset"), [("<", -1), (">", 1)])
def test_a_strip_that_ends_in_a_sign_starts_one_column_to_that_side(sign, offset):
    start = designed("9 9", "9 9", f"1 9 {sign}")
    assert [strip.offset for strip in start.strips] == [offset, 0, 0]
    assert f"jump 1,{1 + offset} with 1" in start.after(*ONE_ON_THE_TABLE).legal


def test_every_placed_foe_in_the_column_can_be_shot():
    position = ramp("9 9", "3:ufo 9:ufo", "8:monster 9:shoes", "9A 9", roll="1 2")
    assert position.legal == {"shoot 2,1 with 1", "shoot 3,1 with 2"}


def test_a_fall_passes_every_placed_tile_and_ends_in_any_placed_black_hole():
    assert ramp("9 9", "9A 9", "1:shoes 9:ufo", "1 9", roll="2").after("fall").doodlers[A] == (1, 1)
    assert ramp("9 9", "9A 9", "1:black_hole 9:ufo", "1 9", roll="2").after("fall").doodlers[A] is GROUND


def test_without_pushing_a_pad_with_another_doodler_is_out_of_reach_for_dice():
    assert ramp("9 9", "5B 5", "9A 9", roll="5", pushing=False).legal == {"jump 2,2 with 5"}


def test_without_pushing_it_is_out_of_reach_from_the_ground_too_and_the_roll_fails():
    assert ramp("9 9", "9 9", "5B 9", roll="5", pushing=False).legal == {"fall"}


def test_without_pushing_it_is_out_of_reach_for_a_bounce():
    landed = ramp("9 9 9", "9B 9 9", ". 5:spring .", roll="5", pushing=False).after("jump 1,2 with 5")
    assert landed.legal == {"bounce 2,3", "stay"}


def test_without_pushing_a_spring_that_points_only_at_doodlers_is_discarded_unasked():
    landed = ramp("9 9 9", "9B 9 .", ". 5:spring .", roll="5", pushing=False).after("jump 1,2 with 5")
    assert (landed.events[-1], landed.legal) == (Discarded(A, TILES["spring"]), {"stop"})


def test_without_pushing_it_is_out_of_reach_for_a_kept_tile():
    position = ramp("9 9", "9B 9", "9A 9", hand="rocket propeller", pushing=False)
    assert position.legal == {"roll", "use rocket 2,2"}
    assert position.after("use rocket 2,2").doodlers[B] == (2, 1)
