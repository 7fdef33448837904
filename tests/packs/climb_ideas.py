"""The ideas of Doodle Jump, each as the kind of move that uses it, and a search that may not make such moves."""

from collections.abc import Callable, Collection

from game.puzzles.steps import rolled
from game.rules import Move
from game.rules.doodle.board import DoodleState, number_at, row_of, tile_at
from game.rules.doodle.legal import legal_moves
from game.rules.doodle.play import after

Uses = Callable[[DoodleState, Move], bool]


def _is_paid(state: DoodleState, move: Move) -> bool:
    return move.verb == "jump" and bool(move.dice)


def _paid_jumps(state: DoodleState) -> list[Move]:
    return [move for move in legal_moves(state) if _is_paid(state, move)]


def _row(state: DoodleState) -> int:
    return row_of(state.doodlers[0])


def _slants(state: DoodleState, move: Move) -> bool:
    place = state.doodlers[0]
    return _is_paid(state, move) and place is not None and move.cell[0] != place[0] and move.cell[1] != place[1]


def _saves_a_die(state: DoodleState, move: Move) -> bool:
    """Keeps dice that could have paid for this pad too."""
    return _is_paid(state, move) and any(other.cell == move.cell and other != move for other in _paid_jumps(state))


def _is_dearer(state: DoodleState, move: Move) -> bool:
    """Passes by a cheaper pad of the same row."""
    prices = (number_at(state.strips, other.cell) for other in _paid_jumps(state) if other.cell[0] == move.cell[0])
    return _is_paid(state, move) and min(prices) < number_at(state.strips, move.cell)


def _pounces(state: DoodleState, move: Move) -> bool:
    tile = tile_at(state.strips, move.cell) if move.verb in ("jump", "bounce") else None
    return tile is not None and tile.effect == "foe"


def _bounces_on(kind: str) -> Uses:
    return lambda state, move: move.verb == "bounce" and state.bounce.kind == kind


def _flies_with(kind: str) -> Uses:
    return lambda state, move: move.tile == kind


IDEAS: dict[str, Uses] = {
    "jump": _is_paid,
    "sum": lambda state, move: len(move.dice) >= 2,
    "three": lambda state, move: len(move.dice) >= 3,
    "slant": _slants,
    "sideways": lambda state, move: _is_paid(state, move) and move.cell[0] == _row(state),
    "saving": _saves_a_die,
    "dearer": _is_dearer,
    "spring": _bounces_on("spring"),
    "trampoline": _bounces_on("trampoline"),
    "stay": lambda state, move: move.verb == "stay",
    "shoes": _flies_with("shoes"),
    "propeller": _flies_with("propeller"),
    "rocket": _flies_with("rocket"),
    "shift": lambda state, move: move.verb == "shift",
    "ride": lambda state, move: move.verb == "shift" and move.row == _row(state),
    "remove": lambda state, move: move.verb == "remove",
    "pounce": _pounces,
    "shot": lambda state, move: move.verb == "shoot",
    "reward": lambda state, move: move.verb in ("shift", "remove") and bool(move.tile),
}


def win_without(start: DoodleState, ideas: Collection[str]) -> list[Move] | None:
    """A win that uses none of the ideas. Unlike the solver it tries every order of moves, since an idea may be one."""
    seen = set()

    def search(state: DoodleState) -> list[Move] | None:
        if state.winner is not None:
            return []
        state = rolled(state)
        key = (state.strips, state.doodlers, state.hands, state.unspent, state.bounce)
        if key in seen:
            return None
        seen.add(key)
        for move in legal_moves(state):
            if move.verb in ("stop", "fall", "again") or any(IDEAS[idea](state, move) for idea in ideas):
                continue
            if (onward := search(after(state, move))) is not None:
                return [move, *onward]
        return None

    return search(start)
