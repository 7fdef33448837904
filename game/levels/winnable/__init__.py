"""Can a level be won: is there any run of rolls, draws and moves, by all players together, that reaches the top?

Three arguments are tried, the cheapest first. `climb` shows that a way exists, `walls` that none can, and `search`
looks for one through the real rules. What none of them shows within the budget stays unknown.
A puzzle has no chance in it, so its solver decides.
"""

from dataclasses import dataclass, replace
from enum import Enum
from itertools import permutations

from game import rules
from game.levels.level import Level
from game.levels.winnable import climb, search, stuck, walls
from game.levels.winnable.pads import Order, Work
from game.puzzles.solver import puzzle_start, solve
from game.rules import Ramp, Setup
from game.rules.doodle.board import DoodleState, highest_sum
from game.slices import Thinking

BUDGET = 300_000
"""In steps, each about as much work as one set of pads leading to the next: a count, so that all machines agree."""

_SLICE = 3000
_FEW_STRIPS = 4
_STEPS_A_CELL = 30


class Verdict(Enum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    """For a shuffled ramp, YES holds for every order of the strips, and NO for at least one."""
    unpayable: tuple[tuple[int, int], ...] = ()
    """The pads that no roll can pay for, each as its indexes in `Ramp.strips`."""
    bad_order: Order = ()
    """With NO for a shuffled ramp: an order that cannot be won, top first. Empty if it holds for all."""


def judge(level: Level, variant: str = "plain", players: int = 2, budget: int = BUDGET) -> Thinking[Judgement]:
    """Yields about every 2 ms. By default it judges the hardest game: no tiles to help, and the fewest dice."""
    ramp = level.board
    if not isinstance(ramp, Ramp):
        # Whoever sits before you can always leave you a free colour, or the die has only water.
        return Judgement(Verdict.YES)
    if ramp.puzzle:
        answer = yield from solve(puzzle_start(ramp))
        return Judgement({"solvable": Verdict.YES, "dead end": Verdict.NO}.get(answer.verdict, Verdict.UNKNOWN))
    unpayable = unpayable_pads(ramp, players)
    work = _decide(Setup(ramp, variant, players), ramp, level.shuffle)
    spent = 0
    pause = _SLICE
    try:
        while spent <= budget:
            spent += next(work)
            if spent >= pause:
                pause = spent + _SLICE
                yield
    except StopIteration as done:
        judgement: Judgement = done.value
        return replace(judgement, unpayable=unpayable)
    return Judgement(Verdict.UNKNOWN, unpayable)


def unpayable_pads(ramp: Ramp, players: int) -> tuple[tuple[int, int], ...]:
    most = highest_sum(ramp, players)
    return tuple(
        (strip, cell) for strip, cells in enumerate(ramp.strips) for cell, number in enumerate(cells) if number > most
    )


def _suits_walls(ramp: Ramp) -> bool:
    """`walls` is quick, but knows only centred strips with nothing placed on them. `stuck` takes any position."""
    return not ramp.offsets and not ramp.placed


def _is_blocked(setup: Setup, ramp: Ramp) -> Work[bool]:
    if _suits_walls(ramp):
        yield walls.STEPS
        return walls.block(ramp, setup.variant, setup.players)
    yield _STEPS_A_CELL * sum(map(len, ramp.strips))
    start = rules.start(setup)
    assert isinstance(start, DoodleState)
    return stuck.nobody_can_win(start)


def _decide(setup: Setup, ramp: Ramp, shuffled: bool) -> Work[Judgement]:
    doubtful = yield from climb.doubtful_order(ramp, setup.variant, setup.players, shuffled)
    if doubtful is None:
        return Judgement(Verdict.YES)
    if _suits_walls(ramp) and walls.block_every_order(ramp, setup.variant, setup.players):
        return Judgement(Verdict.NO)
    # One order can show that a shuffled ramp may be lost. To show that it never is takes them all.
    all_orders = shuffled and len(ramp.strips) <= _FEW_STRIPS
    other_orders = list(permutations(range(len(ramp.strips)))) if all_orders else []
    orders = dict.fromkeys([doubtful, *other_orders])
    dealt = {order: ramp.with_strips([ramp.designed_strips[index] for index in order]) for order in orders}
    for order, board in dealt.items():
        if (yield from _is_blocked(replace(setup, board=board), board)):
            return Judgement(Verdict.NO, bad_order=order if shuffled else ())
    if shuffled and not all_orders:
        return Judgement(Verdict.UNKNOWN)
    for board in dict.fromkeys(dealt.values()):
        in_doubt = yield from climb.doubtful_order(board, setup.variant, setup.players, shuffled=False)
        if in_doubt and not (yield from search.finds_a_win(replace(setup, board=board))):
            return Judgement(Verdict.UNKNOWN)
    return Judgement(Verdict.YES)
