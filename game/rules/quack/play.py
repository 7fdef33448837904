"""The rules of Quack."""

from game.rules.events import Event, Events, Rolled, Stopped, TurnBegan, Won
from game.rules.moves import ROLL, STOP, Move
from game.rules.quack.board import WATER, Phase, Pond, QuackState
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
    if state.phase == "rolling" and move in state.pond.chances.ways:
        return _settle(state, str(move.dice[0]))
    if state.winner is not None or move not in _LEGAL[state.phase]:
        raise IllegalMove(move, _refusal(state, move))
    if move.verb == "roll":
        return _same_turn(state, state.frogs, state.taken, "rolling"), ()
    after = _next_turn(state, state.frogs, state.taken)
    return after, (Stopped(state.turn), TurnBegan(after.turn))


def _settle(state: QuackState, colour: str) -> tuple[QuackState, Events]:
    seat = state.turn
    hand = state.frogs[seat]
    taken = state.taken
    unlucky = colour in taken
    outcome: Event
    if colour == WATER:
        hand -= 1
        outcome = Dived(seat)
    elif not unlucky:
        placed = min(hand, state.pond.count[colour])
        hand -= placed
        taken |= {colour}
        outcome = Placed(seat, colour, placed)
    elif state.younger:
        taken -= {colour}
        outcome = Cleared(seat, colour, state.pond.count[colour])
    else:
        hand += state.pond.count[colour]
        taken -= {colour}
        outcome = TookBack(seat, colour, state.pond.count[colour])

    frogs = (*state.frogs[:seat], hand, *state.frogs[seat + 1 :])
    rolled = Rolled(seat, (colour,))
    if hand == 0:
        won = state._replace(frogs=frogs, taken=taken, phase="opening", first_round=0, winner=seat)
        return won, (rolled, outcome, Won(seat))
    if unlucky or state.first_round:
        after = _next_turn(state, frogs, taken)
        return after, (rolled, outcome, TurnBegan(after.turn))
    return _same_turn(state, frogs, taken, "choosing"), (rolled, outcome)


def _same_turn(state: QuackState, frogs: tuple[int, ...], taken: frozenset[str], phase: Phase) -> QuackState:
    return QuackState(state.pond, state.younger, frogs, taken, state.turn, phase, state.first_round, None)


def _next_turn(state: QuackState, frogs: tuple[int, ...], taken: frozenset[str]) -> QuackState:
    turn = (state.turn + 1) % len(frogs)
    first_round = state.first_round - 1 if state.first_round else 0
    return QuackState(state.pond, state.younger, frogs, taken, turn, "opening", first_round, None)


def _refusal(state: QuackState, move: Move) -> Refusal:
    if state.winner is not None:
        return Refusal.GAME_OVER
    if move.verb not in ("roll", "stop", "dice"):
        return Refusal.OTHER_GAME
    if state.chance:
        return Refusal.IMPOSSIBLE_ROLL if move.verb == "dice" else Refusal.DICE_NEXT
    return Refusal.NO_CHANCE if move.verb == "dice" else Refusal.MUST_ROLL
