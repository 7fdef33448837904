"""The solver leaves many moves untried, so it is compared with a search through every legal move."""

from functools import cache
from random import Random

import pytest

from game import rules
from game.bots import KINDS, Bots
from game.levels.data import level_from_data
from game.puzzles.solver import puzzle_start, solve
from game.puzzles.ways import MOST_WAYS, Ways, count_ways
from game.slices import finish
from tests.positions import Position, designed

TILES = ["spring", "trampoline", "shoes", "propeller", "shield", "monster", "black_hole"]


def puzzle(dice, *strips, **keys):
    return designed(*strips, puzzle={"dice": dice, **keys})


def small_puzzle(seed):
    random = Random(seed)
    width = random.randint(2, 4)
    strips = []
    for _ in range(random.randint(3, 4)):
        cells = ["."] * width
        for pad in random.sample(range(width), random.randint(1, 2)):
            cells[pad] = str(random.randint(1, 4)) + (f"({random.choice(TILES)})" if random.random() < 0.3 else "")
        strips.append(" ".join(cells) + random.choice(["", "", " <", " >"]))
    dice = random.choices([1, 2, 3], k=random.randint(2, 5)) + random.choice([[], ["shift"], ["shift"], ["remove"]])
    keys = {"dice": dice, "holds": random.choice([[], [], ["rocket"], ["shoes"], ["ufo"]])}
    return puzzle_start(level_from_data("doodle", {"strips": strips, "puzzle": keys}).board)


def every_win(start):
    """By its landings, the fewest steps of each way."""

    @cache
    def wins(state):
        if state.winner is not None:
            return {(): 0}
        found = {}
        for move in rules.chances(state).ways if state.chance else rules.legal_moves(state):
            landing = ()
            if move.verb in ("jump", "bounce"):
                strip = state.strips[move.cell[0] - 1]
                landing = ((strip.cells, move.cell[1] - strip.offset, move.dice, move.tile),)
            cost = 0 if move.verb in ("roll", "dice") else 1
            for way, steps in wins(rules.apply(state, move)[0]).items():
                found[landing + way] = min(steps + cost, found.get(landing + way, 99))
        return found

    return wins(start)


def agrees_with_brute_force(start):
    wins, answer = every_win(start), finish(solve(start))
    assert answer.verdict == ("solvable" if wins else "dead end")
    assert finish(count_ways(start)) == Ways(min(len(wins), MOST_WAYS), exact=len(wins) < MOST_WAYS)
    if wins:
        assert Position(start).after(*map(str, answer.moves)).winner == 0
        assert len(answer.steps) == min(wins.values())
    return bool(wins)


def test_the_verdict_the_shortest_win_and_the_count_agree_with_brute_force():
    solvable = [agrees_with_brute_force(small_puzzle(seed)) for seed in range(60)]
    assert 15 <= solvable.count(True) <= 45


def test_a_far_strip_is_shifted_early_if_bounces_lead_there():
    start = puzzle([1, "shift"], ". . . 9", ". 9(spring) . .", "1(spring) . . .")
    assert list(map(str, finish(solve(start.state)).steps)) == [
        "shift 3 left",
        "jump 1,1 with 1",
        "bounce 2,2",
        "bounce 3,3",
    ]


def test_a_far_strip_is_removed_early_if_bounces_lead_past_it():
    assert agrees_with_brute_force(puzzle([1, 1, "remove"], "9 . .", ". 1 .", ". 9(spring) .", "1(spring) . .").state)


def test_a_strip_from_below_may_bring_its_spring_to_the_top():
    start = puzzle([1, 1, "remove"], ". 9 .", "1 . .", "1 . .", "1(spring) . .", holds=["ufo"], **{"from": [2, 1]})
    assert agrees_with_brute_force(start.state)


def test_dice_that_cannot_be_shared_out_among_the_strips_are_seen_through_at_once():
    start = puzzle([1, 2, 3, 4, 4, 6, "shift"], *["3 3 3 3"] * 3, holds=["shoes", "ufo"]).state
    answer = finish(solve(start))
    assert (answer.verdict, answer.tried < 50) == ("dead end", True)


def test_two_removes_can_centre_the_top_strip():
    start = puzzle([1, 1, 1, "remove"], ". 1 . >", "1 1 .", "1 . .", "1 . .", holds=["ufo"], **{"from": [2, 1]})
    assert agrees_with_brute_force(start.state)


def test_a_dead_end_is_noticed_before_the_turn_is_over():
    start = puzzle([1, 2, 3, 4, 6], ". 7 .", "9 . 4", ". 5 6").after("roll", "dice 1 2 3 4 6")
    assert finish(solve(start.after("jump 1,2 with 2 3").state)).verdict == "solvable"
    assert finish(solve(start.after("jump 1,2 with 1 4").state)).verdict == "dead end"
    assert finish(solve(start.after("jump 1,2 with 2 3", "stop").state)).verdict == "dead end"


def test_it_can_be_asked_while_the_dice_are_in_the_air():
    rolling = puzzle([1, 1, 1], "1 .", "1 .", "1 .").after("roll")
    assert rolling.after(*map(str, finish(solve(rolling.state)).moves)).winner == 0


def test_a_search_that_runs_out_of_steps_says_so_and_pauses_on_the_way():
    start = puzzle([1] * 8, "1" + " ." * 9, *[". " * 7 + "1 1 1"] * 4, holds=["ufo", "monster"]).state
    assert finish(solve(start, most_steps=500)).verdict == "too large"
    assert finish(count_ways(start, most_steps=500)) == Ways(0, exact=False)
    assert len(list(solve(start, most_steps=500))) > 10
    assert len(list(count_ways(start, most_steps=500))) > 10


def test_counting_stops_at_a_hundred_ways():
    assert finish(count_ways(puzzle([1] * 8, *["1 1 1"] * 6).state)) == Ways(MOST_WAYS, exact=False)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(8))
def test_every_computer_player_wins_a_puzzle_that_can_be_won_and_ends_any_other(kind, seed):
    state = small_puzzle(seed)
    solvable = finish(solve(state)).verdict == "solvable"
    while not state.over:
        move = rules.chances(state).pick(0) if state.chance else finish(Bots().think(kind, state, whim=1))
        state, _ = rules.apply(state, move)
    assert (state.winner == 0) == solvable
