"""The easy and the medium player of Quack."""

from random import Random

from game.rules.moves import ROLL, STOP, Move
from game.rules.quack.board import QuackState

EAGERNESS = 0.75


def easy(state: QuackState, mood: Random) -> Move:
    """Rolling is fun, however full the pond is. Only the last frog always gets its go."""
    return ROLL if state.frogs[state.turn] == 1 or mood.random() < EAGERNESS else STOP


def medium(state: QuackState) -> Move:
    """Stops once half the die's faces are taken colours."""
    die = state.pond.die
    taken_faces = [face for face in die if face in state.taken]
    return STOP if 2 * len(taken_faces) >= len(die) else ROLL
