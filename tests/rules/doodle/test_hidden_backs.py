"""A tile from the bag shows its kind, and is turned over by whoever takes it."""

from game.rules import HeadStart
from game.rules.doodle.events import Discarded, Took, Turned
from game.rules.doodle.tiles import face_down
from game.rules.events import Won
from tests.positions import GROUND, A, designed

ROCKETS = {
    "lefty": {"kind": "rocket", "count": 2, "arrows": ["up-left"]},
    "righty": {"kind": "rocket", "count": 1, "arrows": ["up-right"]},
}
SPRINGS = {"hop": {"kind": "spring", "count": 2, "arrows": ["up"]}, "dud": {"kind": "spring", "arrows": ["left"]}}
TO_ROW_1 = ("roll", "dice 1 1 1 1 s1", "jump 1,1 with 1")
TO_ROW_2 = (*TO_ROW_1, "roll", "dice 1 1 1 s1", "jump 2,1 with 1")


def hidden(tiles, rows=5, variant="expert", **keys):
    return designed(*["1 1"] * rows, variant=variant, hidden_backs=True, tiles=tiles, **keys)


def took_a_rocket(tiles=ROCKETS):
    return hidden(tiles).after("draw rocket", "draw rocket", *TO_ROW_2)


def test_a_draw_names_only_the_kind_with_the_chances_of_each_kind_in_the_bag():
    start = hidden(ROCKETS | {"shield": 4})
    assert start.odds == {"draw rocket": 3, "draw shield": 4}
    assert start.after("draw rocket").odds == {"draw rocket": 2, "draw shield": 4}


def test_a_drawn_tile_shows_only_its_kind():
    (lying,) = hidden(ROCKETS).after("draw rocket").strips[1].tiles
    assert (lying.tile.name, lying.tile.arrows) == ("rocket", ())


def test_chance_says_which_it_was_from_all_unturned_tiles_of_its_kind_by_their_counts():
    assert took_a_rocket(ROCKETS | {"shoes": 2}).odds == {"turn lefty": 2, "turn righty": 1}


def test_a_tile_that_has_been_turned_cannot_turn_up_again():
    second = took_a_rocket().after("turn righty", "draw rocket", "roll", "dice 1 1 s1", "jump 3,1 with 1")
    assert second.after("roll", "dice 1 s1", "jump 4,1 with 1").odds == {"turn lefty": 2}


def test_only_the_tiles_of_this_games_bag_can_turn_up():
    tiles = ROCKETS | {"spare": {"kind": "rocket", "count": 0}, "ufo": 3}
    start = hidden(tiles, variant="power", head_starts=[HeadStart(holds=("spare",)), HeadStart()])
    assert [tile.name for tile in start.unturned] == ["lefty", "lefty", "righty"]


def test_a_turn_is_written_even_when_only_one_name_is_possible():
    assert hidden({"shield": 1}).after("draw shield", *TO_ROW_2).odds == {"turn shield": 1}


def test_until_it_is_turned_the_tile_is_neither_on_the_ramp_nor_in_a_hand():
    taken = took_a_rocket()
    assert (taken.tiles, taken.hand(A), taken.legal, taken.chance) == ({4: "rocket"}, [], set(), True)
    assert taken.events[-1] == Took(A, face_down("rocket"), (2, 1))


def test_a_turned_tile_is_kept_and_played_by_its_name():
    turned = took_a_rocket().after("turn righty")
    assert turned.events == (Turned(A, turned.hands[A][0]),)
    assert turned.after("draw rocket").legal == {"roll", "stop", "use righty 3,2"}


def test_the_turn_comes_before_the_new_draw_and_both_before_the_bounce():
    turned = hidden(SPRINGS).after("draw spring", "draw spring", *TO_ROW_2, "turn hop")
    assert turned.odds == {"draw spring": 3}
    assert turned.after("draw spring").legal == {"bounce 3,1", "stay"}


def test_a_turned_spring_with_no_pad_at_its_arrows_is_discarded():
    turned = hidden(SPRINGS).after("draw spring", "draw spring", *TO_ROW_2, "turn dud")
    assert isinstance(turned.events[-1], Discarded)
    assert turned.after("draw spring").legal == {"roll", "stop"}


def test_a_foe_that_is_shot_is_turned_over_too():
    start = hidden({"slider": {"kind": "monster", "count": 1, "rewards": ["shift"]}}, rows=3).after("draw monster")
    shot = start.after(*TO_ROW_1, "roll", "dice 2 2 2 s1", "shoot 3,1 with 2")
    assert shot.after("turn slider").hand(A) == ["slider"]


def test_a_roll_on_the_table_stays_there_while_a_tile_is_turned():
    start = hidden({"shield": 1}, head_starts=[HeadStart(holds=("propeller",)), HeadStart()]).after("draw shield")
    turned = start.after(*TO_ROW_1, "roll", "dice 1 6 6 s2", "use propeller 2,1", "turn shield")
    assert turned.legal == {"jump 2,2 with 1", "jump 3,1 with 1", "jump 3,2 with 1"}


def test_a_winning_move_has_no_turn():
    start = hidden({"ufo": 2}, rows=3).after("draw ufo", *TO_ROW_1, "roll", "dice 1 1 1 s1", "jump 2,2 with 1")
    won = start.after("roll", "dice 1 1 s1", "jump 3,1 with 1")
    assert (won.winner, won.chance, won.events[-1]) == (A, False, Won(A))
    assert won.events[-2] == Discarded(A, face_down("ufo"))


def test_a_black_hole_is_never_turned():
    start = hidden({"pit": {"kind": "black_hole"}}, rows=3).after("draw black_hole")
    swallowed = start.after(*TO_ROW_2, "roll", "dice 1 1 s1", "jump 3,1 with 1")
    assert (swallowed.doodlers[A], swallowed.legal, swallowed.tiles) == (GROUND, {"roll"}, {3: "black_hole"})


def test_a_placed_tile_is_known_by_name_and_is_not_turned():
    start = designed("1 1", "1 1", "1(lefty) 1", variant="power", hidden_backs=True, tiles=ROCKETS)
    taken = start.after(*TO_ROW_1)
    assert (start.tiles, taken.hand(A), taken.odds) == ({1: "lefty"}, ["lefty"], {"draw rocket": 3})


def test_a_tile_that_is_held_from_the_start_is_known_by_name():
    assert hidden(ROCKETS, head_starts=[HeadStart(holds=("lefty",)), HeadStart()]).hand(A) == ["lefty"]
