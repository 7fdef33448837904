"""The coach's odds, held against every roll played through the real rules."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import rules
from game.bots import Bots
from game.bots.coach import advise
from game.bots.doodle.odds import count_odds
from game.bots.doodle.reasons import Reason, Why, reason_for
from game.levels.level import BUILT_IN, Level
from game.rules import Move, Pond
from game.rules.doodle.dice import PIPS, USUAL_SYMBOL_DIE, VALUE, roll_chances, sums
from game.rules.moves import FALL, ROLL
from game.simulation import Series
from game.slices import finish
from tests.positions import TILES, pond, ramp
from tests.strategies import ramps

BOTS = Bots()


def advice(state):
    return finish(advise(BOTS, state))


def enumerated(state):
    """The rules offer a fall exactly when a roll has failed. Every die is turned to every face."""
    rolling, _ = rules.apply(state, ROLL)
    symbols = [(face,) for face in state.ramp.symbol_die] if state.symbol else [()]
    rolls = [(*sorted(pips), *symbol) for pips in product(PIPS, repeat=state.numbered) for symbol in symbols]
    fails = {roll: FALL in rules.legal_moves(rules.apply(rolling, Move("dice", dice=roll))[0]) for roll in set(rolls)}
    return Fraction(sum(not fails[roll] for roll in rolls), len(rolls))


def before_a_roll(level, players, moves):
    match = finish(Series(level, "expert", ("medium",) * players, move_limit=moves).game(0, BOTS)).match
    return [state for state in match.states if ROLL in rules.legal_moves(state)]


def test_the_chance_of_success_is_exact_throughout_a_classic_game():
    states = before_a_roll(BUILT_IN[0], players=2, moves=200)
    assert len(states) > 10
    assert [advice(state).success for state in states] == [enumerated(state) for state in states]


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(ramps(), st.integers(2, 4), st.integers(1, 4), st.booleans())
def test_the_chance_of_success_is_exact_on_any_ramp(board, players, dice, symbol):
    state = before_a_roll(Level("any", "Any", board), players, moves=60)[-1]
    state = state._replace(numbered=min(dice, board.dice), symbol=symbol)
    assert advice(state).success == enumerated(state)


@pytest.mark.parametrize(
    ("position", "success"),
    [
        (ramp("9 9 9", "3 . 5", ". 9A ."), Fraction(2, 6)),
        (ramp("9 9 9", "3 . 5:black_hole", ". 9A ."), Fraction(1, 6)),
        (ramp("9 9 9", ". 5:ufo .", ". 9A ."), Fraction(1, 6)),
        (ramp("1 9:ufo 1", "5:ufo . .", ". 9A ."), Fraction(2, 6)),
    ],
)
def test_shots_count_as_success_and_traps_do_not(position, success):
    state = position.state._replace(numbered=1, symbol=False)
    assert advice(state).success == success == enumerated(state)


def test_a_remove_is_no_success_when_every_strip_below_the_top_is_occupied():
    state = ramp("9", "9A", "9B").state._replace(numbered=0)
    assert advice(state).success == Fraction(3, 6) == enumerated(state)


def test_the_odds_of_every_sum_are_exact_with_six_dice():
    cup, chances = finish(count_odds((6, USUAL_SYMBOL_DIE)))[6, True], roll_chances(6, USUAL_SYMBOL_DIE)
    counted = dict.fromkeys(range(1, 41), 0)
    for move, ways in chances.ways.items():
        assert cup.ways(cup.only(move.dice)) == ways
        for number in sums(move.dice):
            counted[number] += ways
    assert counted[6 * max(PIPS) + VALUE["s2"]] == 1
    assert {number: round(cup.chance_of_any([number]) * cup.total) for number in counted} == counted


def test_there_are_no_odds_while_a_roll_is_on_the_table():
    assert advice(ramp("9 .", "5 .", "4A .", roll="5").state).success is None


def test_the_coach_points_at_the_hard_player_s_move():
    position = ramp("9 9 9", "9 9 9", "5 . 6B", ". 4A .", "4 4 .", "4 4 .", roll="5 6")
    assert str(advice(position.state).move) == "jump 4,3 with 6"


def test_the_faces_of_the_quack_die_are_sorted_into_happy_and_sad():
    board = Pond((("red", 2), ("pink", 1), ("white", 1)), ("red", "red", "pink", "blue", "blue"))
    position = pond(board=board, taken="red")
    told = advice(position.state)
    assert (told.move, told.happy, told.sad) == (ROLL, ("pink", "blue", "blue"), ("red", "red"))
    for face in board.die:
        assert (position.after("roll", f"dice {face}").frogs[0] < position.frogs[0]) == (face in told.happy)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (ramp("5", "4A", "4", roll="5"), "jump 3,1 with 5", Reason(Why.WINS)),
        (ramp("9 9", "5B .", "4A .", roll="5"), "jump 2,1 with 5", Reason(Why.PUSHES_THE_LEADER, rival=1)),
        (ramp("9", "9C", "5B", "4A", roll="5", players=3), "jump 2,1 with 5", Reason(Why.PUSHES, rival=1)),
        (ramp("9", "5:shield", "4A", roll="5"), "jump 2,1 with 5", Reason(Why.TAKES_A_TILE, tile=TILES["shield"])),
        (ramp("9", "5:ufo", "4A", roll="1"), "shoot 2,1 with 1", Reason(Why.SHOOTS, tile=TILES["ufo"])),
        (ramp("9 9", "5 7", "4A .", roll="2 5 6"), "jump 2,1 with 5", Reason(Why.SAVES_DICE, dice_left=2)),
        (ramp("9 9", "5 .", "4A .", roll="5"), "jump 2,1 with 5", Reason(Why.CLIMBS)),
        (ramp("9", "5", "4A", hand="propeller"), "use propeller 2,1", Reason(Why.COSTS_NO_DICE)),
        (ramp("9 9 9", ". . 7", "4A 5 .", roll="5"), "jump 1,2 with 5", Reason(Why.OPENS_A_WAY, pads=(7,))),
        (ramp("9 9 9", ". . 7", "4A . .", roll="shift"), "shift 2 left", Reason(Why.OPENS_A_WAY, pads=(7,))),
        (ramp("9 .", ". 8B", "7 .", "4A .", roll="shift"), "shift 4 left", Reason(Why.BLOCKS_A_RIVAL, rival=1)),
        (ramp("9", "8B", "7", "7", "4A", roll="remove"), "remove 3", Reason(Why.LOWERS_A_RIVAL, rival=1)),
    ],
)
def test_the_reason_for_a_move_is_what_the_move_does(position, move, reason):
    assert reason_for(position.state, rules.parse_move(move), None) == reason


@pytest.mark.parametrize(
    ("rows", "move", "success", "why"),
    [
        (("9 .", "4A .", ". 4", ". 4"), "stop", Fraction(8, 10), Why.LONG_FALL),
        (("9", "4A", "4"), "stop", Fraction(2, 10), Why.POOR_ODDS),
        (("9", "4A", "4"), "roll", Fraction(8, 10), Why.GOOD_ODDS),
        (("9", "4A", "4"), "roll", Fraction(2, 10), Why.SHORT_FALL),
        (("9", "4", "4"), "roll", Fraction(2, 10), Why.NOTHING_TO_LOSE),
    ],
)
def test_the_reason_to_roll_or_stop_weighs_the_odds_against_the_fall(rows, move, success, why):
    state = ramp(*rows).state._replace(phase="choosing")
    assert reason_for(state, rules.parse_move(move), success).why == why
