"""The notation of a record."""

from typing import get_args

import pytest

from game.rules import Move, parse_move
from game.rules.moves import Verb

NOTATION = {
    "roll": Move("roll"),
    "stop": Move("stop"),
    "dice 1 4 4 6 shift": Move("dice", dice=(1, 4, 4, 6, "shift")),
    "dice s2": Move("dice", dice=("s2",)),
    "dice red": Move("dice", dice=("red",)),
    "turn lefty": Move("turn", tile="lefty"),
    "draw black_hole": Move("draw", tile="black_hole"),
    "jump 3,2 with 1 4 s1": Move("jump", (3, 2), (1, 4, "s1")),
    "jump 12,0 with 6": Move("jump", (12, 0), (6,)),
    "shoot 5,11 with 2": Move("shoot", (5, 11), (2,)),
    "shoot 5,2 with s2": Move("shoot", (5, 2), ("s2",)),
    "shift 4 left": Move("shift", row=4, step=-1),
    "shift 12 right": Move("shift", row=12, step=1),
    "remove 3": Move("remove", row=3),
    "again": Move("again"),
    "bounce 4,2": Move("bounce", (4, 2)),
    "stay": Move("stay"),
    "fall": Move("fall"),
    "use shield": Move("shield", tile="shield"),
    "use rocket 4,2": Move("jump", (4, 2), tile="rocket"),
    "use ufo shift 4 left": Move("shift", row=4, step=-1, tile="ufo"),
    "use ufo remove 3": Move("remove", row=3, tile="ufo"),
    "use ufo again": Move("again", tile="ufo"),
    "use again": Move("shield", tile="again"),
    "use shift shift 1 right": Move("shift", row=1, step=1, tile="shift"),
}

NOT_MOVES = [
    "", "hop", "roll twice", "dice", "draw", "draw spring shield", "jump 3,2", "jump 3,2 with", "jump 3 with 4",
    "jump 3,2 by 4", "jump 3,-1 with 4", "jump 3,2,1 with 4", "shoot 5,2 with 1 1", "shoot up with 1", "shift 4",
    "shift 4 up", "shift four left", "remove", "remove top", "remove ²", "again again", "bounce", "bounce up", "use",
    "use rocket up", "use ufo roll", "use ufo shift 4", "shield",
]  # fmt: skip


@pytest.mark.parametrize(("text", "move"), NOTATION.items())
def test_a_move_is_written_as_it_is_read(text, move):
    assert (parse_move(text), str(move)) == (move, text)


def test_every_verb_has_an_example():
    assert {move.verb for move in NOTATION.values()} == set(get_args(Verb))


def test_capitals_and_extra_spaces_are_forgiven():
    assert str(parse_move("  Jump 3,2\tWITH  1 S1 ")) == "jump 3,2 with 1 s1"


@pytest.mark.parametrize("text", [*NOT_MOVES, pytest.param("remove " + "9" * 5000, id="a huge number")])
def test_other_text_is_answered_with_examples(text):
    with pytest.raises(ValueError, match="not a move; moves look like 'roll'"):
        parse_move(text)
