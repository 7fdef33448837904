"""How long the solver takes over puzzles of ordinary size, to give up on a large one, and to invent one."""

import gc
from collections.abc import Iterable
from itertools import pairwise
from random import Random
from statistics import median
from time import process_time

from game.levels.data import level_from_data
from game.puzzles.inventor import DEGREES, invent
from game.puzzles.solver import puzzle_start, solve
from game.puzzles.ways import count_ways
from game.rules import Ramp
from game.rules.doodle.board import DoodleState
from game.slices import Thinking

SEED = 2024
_PLACED = ("spring", "trampoline", "shoes", "propeller", "rocket", "monster", "black_hole")
_SHARE_WITH_A_TILE = 0.15


def run(quick: bool) -> None:
    chance = Random(SEED)
    ordinary = [_ordinary(chance) for _ in range(100 if quick else 1000)]
    gc.freeze()  # As the window does. Otherwise a slice may pay for looking through all that was imported.
    print("Puzzles, in ms of processor time")
    _report(f"{len(ordinary)} ordinary ones: solving", map(solve, ordinary), "target 50")
    _report("counting their ways", map(count_ways, ordinary), "no target")
    _report("the largest: giving up", [solve(_largest())], "target 3000")
    _report("giving up counting", [count_ways(_largest())], "target 3000")
    seeds = range(15 if quick else 150)
    for degree in DEGREES:
        _report(f"inventing {len(seeds)} of degree {degree}", (invent(seed, degree) for seed in seeds), "no target")


def _report(title: str, searches: Iterable[Thinking[object]], target: str) -> None:
    slices = [_slices(search) for search in searches]
    totals = sorted(map(sum, slices))
    most = totals[len(totals) * 99 // 100]
    figures = f"median {median(totals):7.1f}, 99% within {most:7.1f}, worst {totals[-1]:7.1f}"
    print(f"  {title:30}{figures}; longest slice {max(map(max, slices)):.1f}  {target}", flush=True)


def _slices(thinking: Thinking[object]) -> list[float]:
    times = [process_time()]
    times += [process_time() for _ in thinking]
    times.append(process_time())
    return [(end - start) * 1000 for start, end in pairwise(times)]


def _ordinary(chance: Random) -> DoodleState:
    """Four to six strips of five cells, five to seven dice, mostly a symbol, and sometimes a tile in hand."""
    strips = []
    for _ in range(chance.randint(4, 6)):
        cells = ["."] * 5
        for pad in chance.sample(range(len(cells)), 3):
            cells[pad] = str(chance.randint(2, 8))
            if chance.random() < _SHARE_WITH_A_TILE:
                cells[pad] += f"({chance.choice(_PLACED)})"
        strips.append(" ".join(cells))
    dice = [*chance.choices(range(1, 7), k=chance.randint(5, 7)), *chance.choice([[], ["shift"], ["remove"]])]
    holds = chance.choice([[], [], ["shoes"], ["rocket"]])
    return _start(strips, {"dice": dice, "holds": holds})


def _largest() -> DoodleState:
    """Every move is open on it, but the top strips are too far apart."""
    far_apart = ["1" + " ." * 9, ". " * 9 + "1"] * 2
    strips = [*far_apart, *[" ".join(["1(ufo)", "2", "1(rocket)", "3(spring)", "2"] * 2)] * 8]
    return _start(strips, {"dice": [1, 1, 1, 2, 2, 3, 3, 4, "shift"], "holds": ["ufo", "ufo", "monster", "monster"]})


def _start(strips: list[str], puzzle: dict[str, object]) -> DoodleState:
    ramp = level_from_data("doodle", {"strips": strips, "puzzle": puzzle}).board
    assert isinstance(ramp, Ramp)
    return puzzle_start(ramp)
