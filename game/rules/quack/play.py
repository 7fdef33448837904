"""The rules of Quack."""

from game.rules.events import Event, Events, Rolled, Stopped, TurnBegan, Won
from game.rules.moves import ROLL, STOP, Move
from game.rules.quack.board import WATER, Pond, QuackState
from game.rules.quack.events import Cleared, Dived, Placed, TookBack
from game.rules.refusals import IllegalMove, Refusal

_LEGAL = {"opening": (ROLL,), "rolling": (), "choosing": (ROLL, STOP)}


def start(pond: Pond, variant: str, first: int, frogs: tuple[int, ...]) -> QuackState:
    return QuackState(
        pond=pond,
        younger=variant == "younger",
        frogs=frogs,
        taken=frozenset(),
        turn=first,
        phase="opening",
        first_round=len(frogs),
        winner=None,
    )


def legal_moves(state: QuackState) -> tuple[Move, ...]:
    return _LEGAL[state.phase] if state.winner is None else ()


def apply(state: QuackState, move: Move) -> tuple[QuackState, Events]:
    pond, younger, frogs, taken, seat, phase, first_round, winner = state
    if phase == "rolling" and move in pond.chances.ways:
        return _settle(state, str(move.dice[0]))
    if winner is not None or move not in _LEGAL[phase]:
        raise IllegalMove(move, _refusal(state, move))
    if move.verb == "roll":
        return QuackState(pond, younger, frogs, taken, seat, "rolling", first_round, None), ()
    turn = (seat + 1) % len(frogs)
    return QuackState(pond, younger, frogs, taken, turn, "opening", 0, None), (Stopped(seat), TurnBegan(turn))


def _settle(state: QuackState, colour: str) -> tuple[QuackState, Events]:
    pond, younger, frogs, taken, seat, _, first_round, _ = state
    hand = frogs[seat]
    unlucky = colour in taken
    outcome: Event
    if colour == WATER:
        hand, outcome = hand - 1, Dived(seat)
    elif not unlucky:
        placed = min(hand, pond.count[colour])
        hand, taken, outcome = hand - placed, taken | {colour}, Placed(seat, colour, placed)
    elif younger:
        taken, outcome = taken - {colour}, Cleared(seat, colour, pond.count[colour])
    else:
        sitting = pond.count[colour]
        hand, taken, outcome = hand + sitting, taken - {colour}, TookBack(seat, colour, sitting)

    frogs = (*frogs[:seat], hand, *frogs[seat + 1 :])
    rolled = Rolled(seat, (colour,))
    if hand == 0:
        return QuackState(pond, younger, frogs, taken, seat, "opening", 0, seat), (rolled, outcome, Won(seat))
    if unlucky or first_round:
        turn = (seat + 1) % len(frogs)
        after = QuackState(pond, younger, frogs, taken, turn, "opening", max(first_round - 1, 0), None)
        return after, (rolled, outcome, TurnBegan(turn))
    return QuackState(pond, younger, frogs, taken, seat, "choosing", 0, None), (rolled, outcome)


def _refusal(state: QuackState, move: Move) -> Refusal:
    if state.winner is not None:
        return Refusal.GAME_OVER
    if move.verb not in ("roll", "stop", "dice"):
        return Refusal.OTHER_GAME
    if state.chance:
        return Refusal.IMPOSSIBLE_ROLL if move.verb == "dice" else Refusal.DICE_NEXT
    return Refusal.NO_CHANCE if move.verb == "dice" else Refusal.MUST_ROLL
