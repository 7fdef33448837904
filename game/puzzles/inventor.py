"""Invents puzzles. A way up is planned, and decoys are added for as long as it stays the only one.

So every die, tile and symbol is needed, and every pad can be landed on.
"""

from random import Random
from typing import NamedTuple

from game.puzzles.decoys import with_decoy
from game.puzzles.luck import random_win_chance
from game.puzzles.plans import planned_ramp
from game.puzzles.solver import puzzle_start, solve
from game.puzzles.ways import Ways, count_ways
from game.rules import Ramp
from game.rules.doodle.board import GAP
from game.slices import Thinking


class _Degree(NamedTuple):
    moves: tuple[tuple[str, ...], ...]
    """One is chosen from each group. With a first jump from the ground, they make the way."""
    pads: int
    """Those of the way, and decoys."""
    most_luck: float
    """How often random moves may win."""


_SUMS = ("sum",)
_JUMPS = ("die", "sum", "side step")
_TILES = ("spring", "trampoline", "propeller", "rocket", "shoes")
_SYMBOLS = ("shift", "remove")
_DEGREES = {
    1: _Degree((_SUMS, _JUMPS), pads=6, most_luck=1 / 5),
    2: _Degree((_SUMS, _JUMPS, (*_TILES, *_SYMBOLS)), pads=9, most_luck=1 / 20),
    3: _Degree((_SUMS, _JUMPS, _TILES, (*_SYMBOLS, *_SYMBOLS, "shot")), pads=11, most_luck=1 / 100),
}
DEGREES = tuple(_DEGREES)

_TRIES_FOR_A_PLAN = 20
"""Enough for moves that seldom fit together to get their turn. Some may never fit."""
_TRIES_FOR_A_DECOY = 8
_MOST_STEPS = 1500
"""A puzzle that takes a longer search is dropped, so that nobody waits."""


def invent(seed: int, degree: int) -> Thinking[Ramp]:
    """Degree 1 is about sums and reach, 2 needs a tile or a symbol, and 3 needs two such things."""
    random = Random(f"puzzle {degree} {seed}")
    wanted = _DEGREES[degree]
    while True:
        moves = [random.choice(group) for group in wanted.moves]
        for _ in range(_TRIES_FOR_A_PLAN):
            yield
            random.shuffle(moves)
            ramp = planned_ramp([random.choice(("die", "sum")), *moves], random)
            if ramp and (yield from _has_one_way(ramp)):
                ramp = yield from _with_decoys(ramp, wanted.pads, random)
                if ramp and (yield from random_win_chance(puzzle_start(ramp))) <= wanted.most_luck:
                    return ramp


def _with_decoys(ramp: Ramp, pads: int, random: Random) -> Thinking[Ramp | None]:
    answer = yield from solve(puzzle_start(ramp))
    missing = pads - sum(number != GAP for cells in ramp.strips for number in cells)
    for _ in range(missing * _TRIES_FOR_A_DECOY):
        yield
        tried = with_decoy(ramp, answer.steps, random)
        if tried and (yield from _has_one_way(tried)):
            ramp = tried
            missing -= 1
            if missing == 0:
                return ramp
    return None


def _has_one_way(ramp: Ramp) -> Thinking[bool]:
    ways = yield from count_ways(puzzle_start(ramp), _MOST_STEPS, most_ways=2)
    return ways == Ways(1, exact=True)
