from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from game import rules
from game.levels.data import level_from_data
from game.levels.level import BUILT_IN, Level
from game.levels.surprise import surprise_ramp
from game.levels.winnable import Verdict, judge
from game.levels.writer import level_to_yaml
from game.rules import Pond, Ramp, Setup
from game.rules.doodle.dice import SYMBOLS
from game.rules.doodle.tiles import KINDS, Tile, usual_tile
from game.slices import finish

YES, NO, UNKNOWN = Verdict


def ramp(*strips, **keys):
    return level_from_data("doodle", {"strips": strips, "shuffle": False, "symbol_die": [1, 2], "tiles": {}, **keys})


def can_be_won(setup):
    """By trying every roll, draw and move through the real rules."""
    waiting = [rules.start(setup)]
    seen = set()
    while waiting:
        state = waiting.pop()
        for move in rules.chances(state).ways if state.chance else rules.legal_moves(state):
            after, _ = rules.apply(state, move)
            if after.winner is not None:
                return True
            if (position := after[1:]) not in seen:
                seen.add(position)
                waiting.append(after)
    return False


def small_game(seed):
    random = Random(seed)
    width, variant = random.randint(2, 6), random.choice(["plain", "plain", "power", "expert"])
    strips = [[0] * width for _ in range(3)]
    for cells in strips:
        for column in random.sample(range(width), random.randint(1, 2)):
            cells[column] = random.choice([1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 13])
    usual = usual_tile(random.choice(list(KINDS)))
    tile = Tile(usual.name, usual.kind, 1, usual.arrows, tuple(random.sample(usual.rewards, bool(usual.rewards))))
    board = Ramp(tuple(map(tuple, strips)), 2, tuple(random.choices(SYMBOLS, [3, 3, 1, 1, 1], k=2)), (tile,))
    return Level("small", "Small", board, shuffle=random.random() < 0.3), variant, random.choice([2] * 7 + [3])


def small_designed_game(seed):
    level, variant, players = small_game(seed)
    random = Random(f"design {seed}")
    strips = []
    for strip in level.board.designed_strips:
        pad = random.choice([pad for pad, number in enumerate(strip.cells) if number])
        name = random.choice(["", "", "", "", "", "spring", "propeller", "black_hole", level.board.tiles[0].name])
        strips.append(strip._replace(offset=random.choice([0, 0, -1, 1])).with_tile(pad, name))
    house_rules = {"pushing": random.random() < 0.7, "hidden_backs": random.random() < 0.3}
    return replace(level, board=replace(level.board.with_strips(strips), **house_rules)), variant, players


def holds_against_brute_force(level, variant, players):
    judgement, board = finish(judge(level, variant, players, budget=20_000)), level.board
    orders = list(permutations(range(3))) if level.shuffle else [(0, 1, 2)]
    for order in [judgement.bad_order] if judgement.bad_order else orders * (judgement.verdict is not UNKNOWN):
        dealt = board.with_strips([board.designed_strips[index] for index in order])
        assert can_be_won(Setup(dealt, variant, players)) == (judgement.verdict is YES), level_to_yaml(level)
    return judgement.verdict


def test_every_yes_and_every_no_agrees_with_brute_force_through_the_real_rules():
    verdicts = [holds_against_brute_force(*small_game(seed)) for seed in range(40)]
    assert verdicts.count(YES) >= 10
    assert verdicts.count(NO) >= 10


def test_so_does_every_verdict_on_a_designed_ramp():
    verdicts = [holds_against_brute_force(*small_designed_game(seed)) for seed in range(30)]
    assert verdicts.count(YES) >= 5
    assert verdicts.count(NO) >= 5


@pytest.mark.parametrize(
    ("strips", "verdict"),
    [
        ((". . 3 <", "3 . .", "3 . ."), YES),
        ((". 3 . >", "3 . .", "3 . ."), NO),
        (("3 .", "3(black_hole) .", "3 ."), NO),
        (("3 .", "3(black_hole) 3", "3 ."), YES),
        (("3 .", "3(monster) .", "3 ."), YES),
        (("40 .", "3(propeller) .", "3 ."), YES),
        (("40 .", "40 .", "3(propeller) ."), NO),
    ],
)
def test_offsets_and_placed_tiles_open_and_close_the_way(strips, verdict):
    assert finish(judge(ramp(*strips))).verdict is verdict


@pytest.mark.parametrize(("dice", "verdict"), [([3, 3, 3], YES), ([3, 3, 2], NO)])
def test_a_puzzle_is_judged_by_its_own_dice(dice, verdict):
    assert finish(judge(ramp("3 .", "3 .", "3 .", puzzle={"dice": dice}))).verdict is verdict


@pytest.mark.parametrize("variant", ["plain", "power", "expert"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_classic_ramp_can_be_won_in_every_order(variant, players):
    assert finish(judge(BUILT_IN[0], variant, players)).verdict is YES


def test_two_players_have_one_die_fewer_to_pay_with():
    level = ramp("3 .", "9 8", "3 .", dice=2)
    assert finish(judge(level, players=2)).unpayable == ((1, 0),)
    assert finish(judge(level, players=3)).unpayable == ()


def test_a_strip_that_no_roll_pays_for_closes_the_ramp():
    level = ramp("3 .", "9 .", "3 .", dice=2, symbol_die=[1, 2, "shift", "remove"])
    assert [finish(judge(level, players=players)).verdict for players in (2, 3)] == [NO, YES]


@pytest.mark.parametrize(
    ("top", "face", "verdict"),
    [(". . 3 . .", 1, NO), (". . 3 . .", "shift", YES), (". . . 3 .", "shift", YES), (". . . . 3", "shift", NO)],
)
def test_shifts_bridge_up_to_three_columns(top, face, verdict):
    assert finish(judge(ramp(top, "3 . . . .", "3 . . . .", symbol_die=[1, face]))).verdict is verdict


@pytest.mark.parametrize(("face", "verdict"), [(2, NO), ("remove", YES)])
def test_removes_can_put_the_strips_in_a_better_order(face, verdict):
    assert finish(judge(ramp(". 3 .", ". . 3", "3 . .", symbol_die=[1, face]))).verdict is verdict


def test_a_tile_can_carry_a_doodler_onto_a_pad_that_no_roll_pays_for():
    level = ramp("40 .", "3 .", "3 .", tiles={"propeller": {"count": 1}})
    assert [finish(judge(level, variant)).verdict for variant in ("plain", "power")] == [NO, YES]


def test_a_tile_that_nobody_can_get_at_is_no_help():
    assert finish(judge(ramp("40 .", "3 40", "3 40", tiles={"rocket": {"count": 9}}), "power")).verdict is NO


def test_a_fall_can_open_a_way_that_no_jump_does():
    level = ramp(". . . . 3", "3 3 . 3 .", "3 40 3 . .", "3 . . . .")
    assert finish(judge(level)).verdict is YES


def test_a_shuffled_ramp_is_lost_if_one_order_is_and_that_order_is_named():
    strips = ("3 . .", ". 3 .", ". 3 .", ". 3 .", ". . 3")
    assert finish(judge(ramp(*strips))).verdict is YES
    judgement = finish(judge(ramp(*strips, shuffle=True)))
    assert judgement.verdict is NO
    assert abs(judgement.bad_order.index(0) - judgement.bad_order.index(4)) == 1


def test_what_the_budget_does_not_settle_stays_unknown():
    level = ramp("40 .", "3 .", "3 .", tiles={"propeller": {"count": 1}})
    assert finish(judge(level, "power", budget=100)).verdict is UNKNOWN


def test_a_long_search_pauses_again_and_again_and_then_ends():
    level = ramp("40 .", *["3 4"] * 8, tiles={"shoes": {"count": 9}})
    assert 10 <= len(list(judge(level, "power", budget=60_000))) <= 20


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("variant", ["classic", "younger"])
def test_even_a_pond_with_one_lily_and_no_water_can_be_won(variant, players):
    pond = Pond((("red", 1),), ("red", "red"))
    state = rules.start(Setup(pond, variant, players, frogs=3))
    while state.winner is None:
        # Seat 0 keeps what it gains; the others roll until they have to clear the lily.
        moves = list(rules.chances(state).ways if state.chance else rules.legal_moves(state))
        state, _ = rules.apply(state, moves[-1 if state.turn == 0 else 0])
        assert max(state.frogs) < 20
    assert finish(judge(Level("one", "One", pond), variant, players)).verdict is YES


def test_a_surprise_is_fresh_is_a_valid_level_and_can_be_won():
    boards = [surprise_ramp(seed) for seed in range(100)]
    assert len(set(boards)) == 100
    assert surprise_ramp(7) == boards[7]
    for board in boards:
        strips = [[number or "." for number in cells] for cells in board.strips]
        level = level_from_data("doodle", {"strips": strips})
        assert level.board == board
        assert finish(judge(level)).verdict is YES
