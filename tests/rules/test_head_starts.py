import pytest

from game.rules import CLASSIC_POND, CLASSIC_RAMP, HeadStart, Setup
from tests.positions import TILES, A, B, begin, designed

NONE = HeadStart()
STRIPS = ("40 40",) * 3


def dice_rolled(position):
    return len(next(iter(position.after("roll").odds)).split()) - len(["dice", "symbol"])


def test_a_players_frogs_stand_in_place_of_the_games():
    assert begin(CLASSIC_POND, "classic", frogs=9, head_starts=(HeadStart(frogs=4), NONE)).frogs == (4, 9)
    assert begin(CLASSIC_POND, "classic", head_starts=(NONE, HeadStart(frogs=99))).frogs == (12, 99)
    assert begin(CLASSIC_POND, "classic", head_starts=(HeadStart(frogs=1), NONE)).frogs == (1, 12)


def test_extra_dice_come_in_each_of_that_players_turns_and_in_nobody_elses():
    first = designed(*STRIPS, head_starts=[HeadStart(extra_dice=2), NONE])
    second = first.after("roll", "dice 1 1 1 1 1 1 s1", "fall")
    third = second.after("roll", "dice 1 1 1 1 s1", "fall")
    assert [dice_rolled(turn) for turn in (first, second, third)] == [6, 4, 6]


def test_the_starter_has_their_own_dice():
    assert dice_rolled(begin(CLASSIC_RAMP, "plain", first=B, head_starts=(NONE, HeadStart(extra_dice=1)))) == 5


@pytest.mark.parametrize(
    ("dice", "players", "extra", "total"), [(7, 3, 3, 8), (8, 2, 1, 8), (8, 2, 3, 8), (5, 2, 3, 7)]
)
def test_the_total_of_numbered_dice_stops_at_8(dice, players, extra, total):
    start = designed(*STRIPS, dice=dice, players=players, head_starts=[HeadStart(extra_dice=extra)] * players)
    assert dice_rolled(start) == total


def test_held_tiles_are_in_hand_from_the_start_in_every_variant():
    start = designed(*STRIPS, head_starts=[HeadStart(holds=("ufo", "propeller", "shield", "shield")), NONE])
    assert (start.hand(A), start.hand(B)) == (["propeller", "shield", "shield", "ufo"], [])
    assert "use propeller 1,1" in start.legal


def test_held_tiles_are_named_as_placed_tiles_are():
    tiles = {"shoes": {"arrows": ["up"]}}
    shoes, rocket = designed(*STRIPS, tiles=tiles, head_starts=[HeadStart(holds=("shoes", "rocket"))] * 2).hands[A][
        ::-1
    ]
    assert (shoes.arrows, rocket) == (("up",), TILES["rocket"])


def test_held_tiles_come_on_top_of_the_bag_and_leave_the_set_up_draws():
    start = designed(*STRIPS, variant="power", tiles={"shield": 2}, head_starts=[HeadStart(holds=("shield",))] * 2)
    assert start.odds == {"draw shield": 2}


@pytest.mark.parametrize(
    ("board", "given", "message"),
    [
        (CLASSIC_POND, {"frogs": 0}, "1 to 99 frogs"),
        (CLASSIC_POND, {"frogs": 100}, "1 to 99 frogs"),
        (CLASSIC_POND, {"extra_dice": 1}, "only Doodle Jump"),
        (CLASSIC_RAMP, {"frogs": 3}, "only Quack"),
        (CLASSIC_RAMP, {"extra_dice": 4}, "0 to 3 extra dice"),
        (CLASSIC_RAMP, {"extra_dice": -1}, "0 to 3 extra dice"),
        (CLASSIC_RAMP, {"holds": ("shield",) * 5}, "up to 4 tiles"),
        (CLASSIC_RAMP, {"holds": ("spring",)}, "never kept"),
        (CLASSIC_RAMP, {"holds": ("black_hole",)}, "never kept"),
        (CLASSIC_RAMP, {"holds": ("banana",)}, "neither one of the level's tiles nor a kind"),
    ],
)
def test_a_head_start_beyond_its_limits_is_refused(board, given, message):
    with pytest.raises(ValueError, match=message):
        Setup(board, "classic" if board is CLASSIC_POND else "plain", head_starts=(HeadStart(**given), NONE))


def test_there_is_a_head_start_for_every_seat_or_for_none():
    with pytest.raises(ValueError, match="3 players need 3 head starts"):
        Setup(CLASSIC_RAMP, "plain", players=3, head_starts=(NONE, NONE))
