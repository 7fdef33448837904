"""Looking for a win through the real rules. It tries only a few rolls, so finding none shows nothing."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import count

from game import rules
from game.levels.winnable.pads import Work
from game.rules import Move, Setup
from game.rules.doodle.board import DoodleState, number_at, reach
from game.rules.doodle.dice import PIPS, VALUE, Dice

_STEPS_A_MOVE = 25


def finds_a_win(setup: Setup) -> Work[bool]:
    start = rules.start(setup)
    assert isinstance(start, DoodleState)
    seen = {_position(start)}
    age = count(1)
    waiting = [(0, 0, start)]
    while waiting:
        state = heappop(waiting)[-1]
        for move in _moves(state):
            yield _STEPS_A_MOVE
            after, _ = rules.apply(state, move)
            if after.winner is not None:
                return True
            if (position := _position(after)) not in seen:
                seen.add(position)
                heappush(waiting, (-_promise(after), next(age), after))
    return False


def _position(state: DoodleState) -> int:
    """A hash spares the memory of whole states. Should two collide, a way is overlooked, but none is made up."""
    board = (state.strips, state.doodlers, state.hands, len(state.bag))
    dice = (state.numbered, state.symbol, state.roll)
    return hash((board, dice, state.turn, state.phase, state.draws, state.bounce, state.turning))


def _promise(state: DoodleState) -> int:
    """Height, and tiles that may get over a wall."""
    rows = [place[0] if place else 0 for place in state.doodlers]
    helps = [sum(bool(tile.arrows or tile.rewards) for tile in hand) for hand in state.hands]
    return max(map(sum, zip(rows, helps, strict=True))) + max(rows)


def _moves(state: DoodleState) -> Iterable[Move]:
    if not state.chance:
        return rules.legal_moves(state)
    if state.draws or state.turning:
        return rules.chances(state).ways
    return [Move("dice", dice=roll) for roll in dict.fromkeys(_rolls(state))]


def _rolls(state: DoodleState) -> Iterable[Dice]:
    """For each face of the symbol die: the lowest and the highest roll, and one for each pad in reach."""
    dice = state.numbered
    numbers = [number_at(state.strips, cell) for cell in reach(state.strips, state.doodlers[state.turn])]
    symbols: list[Dice] = [(face,) for face in state.ramp.symbol_die] if state.symbol else [()]
    for symbol in symbols:
        extra = sum(VALUE.get(face, 0) for face in symbol)
        for total in (0, PIPS[-1] * dice, *(number - extra for number in numbers)):
            sixes, rest = divmod(max(total, 0), PIPS[-1])
            pips = [PIPS[-1]] * sixes + ([rest] if rest else [])
            if len(pips) <= dice:
                yield (*sorted(pips + [PIPS[0]] * (dice - len(pips))), *symbol)
