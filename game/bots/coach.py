"""The hint button: what the hard player would do, and the odds behind it."""

from dataclasses import dataclass
from fractions import Fraction

from game import rules
from game.bots import Bots
from game.bots.doodle.odds import Cup
from game.bots.doodle.reasons import Reason, reason_for
from game.rules import Move, State
from game.rules.doodle.board import DoodleState, in_reach, is_trap, number_at
from game.rules.doodle.legal import foes_above, symbol_moves
from game.rules.moves import ROLL
from game.rules.quack.board import QuackState
from game.slices import Thinking


@dataclass(frozen=True)
class Advice:
    move: Move
    happy: tuple[str, ...] = ()
    """Quack: the die's faces that would get rid of frogs, repeats included."""
    sad: tuple[str, ...] = ()
    """Quack: the faces that are taken colours."""
    success: Fraction | None = None
    """Doodle Jump: the chance that the next roll offers a dice action other than a jump into a trap.
    None when no roll is on offer."""
    reason: Reason | None = None
    """Doodle Jump: why the move is good."""


def advise(bots: Bots, state: State) -> Thinking[Advice]:
    """Advice for the player to move. Asking again gives the same advice."""
    move = yield from bots.think("hard", state, whim=0)
    if isinstance(state, QuackState):
        return pond_advice(state, move)
    success = None
    if ROLL in rules.legal_moves(state) and not state.ramp.puzzle:
        odds = yield from bots.odds(state)
        success = _success(state, odds[state.numbered, state.symbol])
    return Advice(move, success=success, reason=reason_for(state, move, success))


def pond_advice(state: QuackState, move: Move) -> Advice:
    happy = tuple(face for face in state.pond.die if face not in state.taken)
    return Advice(move, happy, sad=tuple(face for face in state.pond.die if face in state.taken))


def _success(state: DoodleState, cup: Cup) -> Fraction:
    place = state.doodlers[state.turn]
    pads = [cell for cell in in_reach(state) if not is_trap(state.strips, place, cell)]
    payments = [payment for pad in pads for payment in cup.payments(number_at(state.strips, pad))]
    payments += [payment for _, distance in foes_above(state) for payment in cup.shots(distance)]
    good = cup.showing["again"]
    for symbol in ("shift", "remove"):
        if symbol_moves(state, symbol):
            good |= cup.showing[symbol]
    for payment in payments:
        good |= payment.rolls
    return Fraction(cup.ways(good), cup.total)
