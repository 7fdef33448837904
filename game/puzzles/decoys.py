"""Adds pads that tempt, and lead nowhere."""

from collections.abc import Sequence
from random import Random

from game.puzzles.plans import with_pad
from game.puzzles.solver import puzzle_start
from game.puzzles.steps import rolled
from game.rules import Move, Ramp
from game.rules.doodle.board import GAP, DoodleState, row_of
from game.rules.doodle.dice import sums
from game.rules.doodle.legal import legal_moves, without_traps
from game.rules.doodle.play import after
from game.rules.doodle.tiles import ARROWS

_HIGHEST_PAD = 12
_MOST_PADS = 3
"""On one strip, so that the decoys are spread over all."""
_MOST_STRAY_JUMPS = 2


def with_decoy(ramp: Ramp, solution: Sequence[Move], random: Random) -> Ramp | None:
    """With one more pad, which can be paid for after a few good steps and maybe a bad one. It may spoil the puzzle.

    None if there is no room for one at the moment that was chosen.
    """
    state = _some_moment(ramp, solution, random)
    gaps = _gaps_in_reach(state)
    if state.bounce or not gaps:
        return None
    row, pad = random.choice(gaps)
    cells = state.strips[row - 1].cells
    numbers = [number for number in sums(state.unspent) if number <= _HIGHEST_PAD and number not in cells]
    if not numbers:
        return None
    strips = list(ramp.designed_strips)
    index = ramp.strips.index(cells)  # A remove may have changed their order.
    strips[index] = with_pad(strips[index], pad, random.choice(numbers))
    return ramp.with_strips(strips) if strips[index].cells not in ramp.strips else None


def _some_moment(ramp: Ramp, solution: Sequence[Move], random: Random) -> DoodleState:
    state = rolled(puzzle_start(ramp))
    for step in solution[: random.randrange(len(solution))]:
        state = rolled(after(state, step))
    for _ in range(random.randint(0, _MOST_STRAY_JUMPS)):
        moves = without_traps(state, legal_moves(state))
        if strays := [move for move in moves if move.verb in ("jump", "bounce") and move not in solution]:
            state = rolled(after(state, random.choice(strays)))
    return state


def _gaps_in_reach(state: DoodleState) -> list[tuple[int, int]]:
    """As row and pad. The top strip is left alone, since any pad there wins."""
    place = state.doodlers[state.turn]
    gaps = []
    for row, strip in enumerate(state.strips[:-1], 1):
        if len(strip.cells) - strip.cells.count(GAP) >= _MOST_PADS:
            continue
        for pad, number in enumerate(strip.cells):
            step = (row - row_of(place), strip.column_of(pad) - place[1] if place else 0)
            if number == GAP and step in ARROWS.values() and (place or row == 1):
                gaps.append((row, pad))
    return gaps
