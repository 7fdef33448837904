from dataclasses import replace
from functools import cache
from itertools import islice
from statistics import mean

import pytest

from game.levels.data import level_from_data, level_to_data
from game.levels.surprise_puzzle import surprise_puzzle
from game.puzzles.inventor import DEGREES, invent
from game.puzzles.luck import random_win_chance
from game.puzzles.plans import planned_ramp
from game.puzzles.solver import puzzle_start, solve
from game.puzzles.steps import position, rolled
from game.puzzles.ways import Ways, count_ways
from game.rules.doodle.dice import without
from game.rules.doodle.legal import legal_moves
from game.rules.doodle.play import after
from game.slices import finish

each_degree = pytest.mark.parametrize("degree", DEGREES)


@cache
def levels(degree):
    return [finish(surprise_puzzle(seed, degree)) for seed in range({1: 10, 2: 8, 3: 3}[degree])]


def ramps(degree):
    return [level.board for level in levels(degree)]


def solution(ramp):
    return finish(solve(puzzle_start(ramp))).steps


def landings(ramp):
    """The pads on which any moves at all can land."""
    found, seen, waiting = set(), set(), [puzzle_start(ramp)]
    while waiting:
        state = rolled(waiting.pop())
        if position(state) not in seen and not state.over:
            seen.add(position(state))
            for move in legal_moves(state):
                if move.verb in ("jump", "bounce"):
                    strip = state.strips[move.cell[0] - 1]
                    found.add((strip.cells, strip.pad_in(move.cell[1])))
                waiting.append(after(state, move))
    return found


@each_degree
def test_each_is_a_valid_level_with_one_way_to_the_top_and_comes_again_from_its_seed(degree):
    for level in levels(degree):
        assert level_from_data("doodle", level_to_data(level)).board == level.board
        assert finish(count_ways(puzzle_start(level.board))) == Ways(1, exact=True)
    assert len(set(ramps(degree))) == len(ramps(degree))
    assert finish(surprise_puzzle(0, degree)) == levels(degree)[0]


@each_degree
def test_no_die_and_no_tile_can_be_spared(degree):
    for ramp in ramps(degree):
        for face in set(ramp.puzzle.dice):
            assert not solution(replace(ramp, puzzle=replace(ramp.puzzle, dice=without(ramp.puzzle.dice, (face,)))))
        if ramp.placed and not any(step.verb == "shoot" for step in solution(ramp)):
            assert not solution(replace(ramp, placed=()))


@each_degree
def test_every_pad_can_be_landed_on(degree):
    for ramp in ramps(degree):
        assert landings(ramp) == {(cells, pad) for cells in ramp.strips for pad, number in enumerate(cells) if number}


@each_degree
def test_each_degree_has_one_more_tile_or_symbol(degree):
    assert {sum(map(len, ramp.placed)) + len(ramp.puzzle.symbols) for ramp in ramps(degree)} == {degree - 1}


def test_moves_that_do_not_fit_together_are_given_up(monkeypatch):
    def without_sums(moves, random):
        return None if moves.count("sum") > 1 else planned_ramp(moves, random)

    monkeypatch.setattr("game.puzzles.inventor.planned_ramp", without_sums)
    assert all(len(list(islice(invent(seed, 1), 5000))) < 5000 for seed in range(6))


def test_each_degree_takes_more_steps_and_is_won_by_luck_less_often():
    steps = [mean(len(solution(ramp)) for ramp in ramps(degree)) for degree in DEGREES]
    luck = [mean(finish(random_win_chance(puzzle_start(ramp))) for ramp in ramps(degree)) for degree in DEGREES]
    assert steps[0] + 1 <= steps[1] <= steps[2] - 1
    assert 1 / 5 > luck[0] > 2 * luck[1] > 4 * luck[2]
