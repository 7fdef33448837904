"""An illegal move is refused with the reason that a person at the table would give."""

from dataclasses import replace

import pytest

from game.rules import IllegalMove, parse_move
from game.rules.refusals import Refusal
from tests.positions import TILES, designed, pond, ramp

ROWS = (
    "9      9 9",
    "9:ufo  9 9",
    "1 1  9:monster",
    "> 9:shoes 9 9",
    "5      6 .",
    "9A     9 9",
    "9B     9 9",
)
SLIDER = replace(TILES["monster"], name="slider", rewards=("shift",))


def before_rolling():
    return ramp(*ROWS, hand="propeller shield ufo slider", rival_hand="rocket", own_tiles=[SLIDER])


def rolling():
    return before_rolling().after("roll")


def with_numbers():
    return rolling().after("dice 1 3 4 6 s2")


def with_shift():
    return rolling().after("dice 1 3 4 6 shift")


def with_remove():
    return rolling().after("dice 1 3 4 6 remove")


def on_the_ground():
    return ramp("9 9", "9:ufo 9", "9 9", roll="2", hand="shield")


def out_of_dice():
    return ramp("9 9", "9 9", "4 9", roll="4").after("jump 1,1 with 4")


def drawing():
    return ramp("9 9 9", "9 . 9", "1 4:spring 1", roll="4 6", bag="shield", hand="rocket").after("jump 1,2 with 4")


def bouncing():
    return drawing().after("draw shield")


def bumped():
    return ramp("4:ufo 1", "9A 9", "9 9", roll="4 6", hand="shield shoes").after("jump 3,1 with 4")


def won():
    return ramp("4 9", "9A 9", "9 9", roll="4 6").after("jump 3,1 with 4")


def pond_rolling():
    return pond().after("roll")


def pond_won():
    return pond(frogs=(1, 1)).after("roll", "dice blue")


def with_hidden_backs():
    return designed("9 9", "9 9", "1 9", variant="power", hidden_backs=True, tiles={"lefty": {"kind": "rocket"}})


def turning_over():
    return with_hidden_backs().after(
        "draw rocket", "roll", "dice 1 3 3 3 s1", "jump 1,1 with 1", "roll", "dice 3 3 3 s1", "jump 2,1 with 3 3 3"
    )


def without_pushing():
    return ramp("9 9", "5B 9", "9A 9", roll="5", hand="propeller", pushing=False)


def test_only_a_pad_that_is_taken_is_refused_as_occupied_and_only_without_pushing():
    assert without_pushing().refusal("jump 2,2 with 5") == Refusal.WRONG_SUM
    assert ramp("9 9", "9B 9", "9A 9", roll="5").refusal("jump 2,1 with 5") == Refusal.WRONG_SUM


def rolling_in_a_puzzle():
    return designed("9 9", "9 9", "9 9", puzzle={"dice": [1, 2]}).after("roll")


def after_a_lost_puzzle():
    return rolling_in_a_puzzle().after("dice 1 2", "fall")


CASES = [
    (Refusal.KIND_ONLY, with_hidden_backs, ["draw lefty", "draw shoes"]),
    (Refusal.DRAW_NEXT, with_hidden_backs, ["turn lefty"]),
    (Refusal.NO_CHANCE, before_rolling, ["turn rocket"]),
    (Refusal.TURN_NEXT, turning_over, ["draw rocket", "roll", "stop"]),
    (Refusal.NOT_UNTURNED, turning_over, ["turn rocket", "turn shoes"]),
    (Refusal.OCCUPIED_PAD, without_pushing, ["jump 2,1 with 5", "use propeller 2,1"]),
    (Refusal.FIXED_DICE, rolling_in_a_puzzle, ["dice 1 3", "dice 2 1", "dice 1 2 s1"]),
    (Refusal.PUZZLE_LOST, after_a_lost_puzzle, ["roll", "stop", "dice 1 2"]),
    (Refusal.GAME_OVER, won, ["roll", "stop", "dice 1"]),
    (Refusal.GAME_OVER, pond_won, ["roll", "stop", "dice red"]),
    (Refusal.DICE_NEXT, rolling, ["roll", "draw shield", "use propeller 3,1"]),
    (Refusal.DICE_NEXT, pond_rolling, ["roll", "stop"]),
    (Refusal.DRAW_NEXT, drawing, ["bounce 2,1", "dice 1", "stop"]),
    (Refusal.NO_CHANCE, before_rolling, ["dice 1 1 1 1 s1", "draw shield"]),
    (Refusal.NO_CHANCE, pond, ["dice red"]),
    (Refusal.IMPOSSIBLE_ROLL, rolling, ["dice 1 1 1 s1", "dice 1 1 1 1", "dice 2 1 1 1 s1", "dice 1 1 1 7 s1"]),
    (Refusal.IMPOSSIBLE_ROLL, pond_rolling, ["dice pink", "dice 3", "dice red red"]),
    (Refusal.NOT_IN_BAG, drawing, ["draw rocket", "draw banana"]),
    (Refusal.OTHER_GAME, pond, ["fall", "draw shield", "jump 1,1 with 4"]),
    (Refusal.MUST_ROLL, before_rolling, ["stop"]),
    (Refusal.MUST_ROLL, pond, ["stop"]),
    (Refusal.NO_DICE_LEFT, out_of_dice, ["roll"]),
    (Refusal.NO_ROLL, before_rolling, ["jump 3,1 with 5", "fall", "again", "shift 1 left", "use ufo again"]),
    (Refusal.ROLL_ON_TABLE, with_numbers, ["roll", "stop"]),
    (Refusal.HAS_ACTION, with_numbers, ["fall"]),
    (Refusal.MUST_BOUNCE, bouncing, ["roll", "stop", "use rocket 2,1"]),
    (Refusal.NOT_BOUNCING, with_numbers, ["bounce 3,1", "stay"]),
    (Refusal.BUMPED, bumped, ["roll", "stop", "use shoes 2,2"]),
    (Refusal.NO_PAD, with_numbers, ["jump 3,3 with 1", "jump 0,1 with 1", "jump 8,1 with 1", "shoot 9,1 with 1"]),
    (Refusal.NO_PAD, before_rolling, ["use propeller 3,3", "use propeller 2,0", "use propeller 2,4"]),
    (Refusal.NO_PAD, bouncing, ["bounce 2,2"]),
    (Refusal.OUT_OF_REACH, with_numbers, ["jump 1,1 with 3 6", "jump 2,1 with 3 6", "jump 2,3 with 3 6"]),
    (Refusal.NO_ARROW, before_rolling, ["use propeller 3,2"]),
    (Refusal.NO_ARROW, bouncing, ["bounce 1,1"]),
    (Refusal.DICE_NOT_SHOWING, with_numbers, ["jump 3,1 with 5", "jump 3,2 with 3 3", "jump 3,1 with 4 1"]),
    (Refusal.DICE_NOT_SHOWING, with_numbers, ["jump 3,1 with 2", "shoot 6,1 with 5"]),
    (Refusal.WRONG_SUM, with_numbers, ["jump 3,1 with 4", "jump 3,1 with 6", "jump 3,1 with 1 3 4 6 s2"]),
    (Refusal.WRONG_SUM, with_shift, ["jump 3,1 with 4 shift", "jump 3,1 with 1 4 shift"]),
    (Refusal.NO_TARGET, with_numbers, ["shoot 3,1 with 1", "shoot 4,2 with s2"]),
    (Refusal.NOT_BELOW, with_numbers, ["shoot 5,3 with 3"]),
    (Refusal.NOT_BELOW, on_the_ground, ["shoot 2,1 with 2"]),
    (Refusal.WRONG_DISTANCE, with_numbers, ["shoot 6,1 with 3"]),
    (Refusal.SYMBOL_NOT_SHOWING, with_shift, ["remove 3", "again"]),
    (Refusal.NO_STRIP, with_shift, ["shift 0 left", "shift 8 left", "use ufo remove 8"]),
    (Refusal.SHIFTED_FULLY, with_shift, ["shift 4 right", "use ufo shift 4 right"]),
    (Refusal.TOP_STRIP, with_remove, ["remove 7", "use ufo remove 7"]),
    (Refusal.OCCUPIED_STRIP, with_remove, ["remove 1", "remove 2", "use ufo remove 1"]),
    (Refusal.NOT_HELD, before_rolling, ["use rocket 3,1", "use banana"]),
    (Refusal.WRONG_TILE, before_rolling, ["use propeller", "use shield 3,1", "use ufo 3,1", "use slider remove 3"]),
    (Refusal.WRONG_TILE, with_numbers, ["use shield again", "use propeller shift 1 left"]),
    (Refusal.NO_FALL, with_numbers, ["use shield"]),
    (Refusal.NO_FALL, on_the_ground, ["use shield"]),
]


@pytest.mark.parametrize(("reason", "position", "moves"), CASES)
def test_an_illegal_move_is_refused_with_its_reason(reason, position, moves):
    assert {move: position().refusal(move) for move in moves} == dict.fromkeys(moves, reason)


def test_every_reason_has_a_case():
    assert {reason for reason, _, _ in CASES} == set(Refusal)


@pytest.mark.parametrize("position", [before_rolling, pond])
def test_a_refusal_names_the_move_and_the_reason(position):
    with pytest.raises(IllegalMove) as refused:
        position().after("stop")
    assert str(refused.value) == "'stop' is not allowed: the first roll of a turn cannot be skipped"
    assert refused.value.move == parse_move("stop")
