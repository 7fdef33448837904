"""Why a move of Doodle Jump is a good one, in terms that a child can check on the ramp."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from game import rules
from game.rules.doodle.board import DoodleState, drop, in_reach, is_trap, number_at, row_of
from game.rules.doodle.events import Fell, Shot, Took
from game.rules.doodle.tiles import Tile
from game.rules.events import Events
from game.rules.moves import Move

_LONG_FALL = 2
"""In rows."""
_GOOD_ODDS = Fraction(3, 5)
_POOR_ODDS = Fraction(1, 2)


class Why(Enum):
    TURN_STARTS = auto()
    NOTHING_TO_LOSE = auto()
    HAS_A_SHIELD = auto()
    GOOD_ODDS = auto()
    SHORT_FALL = auto()
    WORTH_THE_RISK = auto()

    LONG_FALL = auto()
    POOR_ODDS = auto()
    GOOD_PLACE = auto()

    WINS = auto()
    PUSHES_THE_LEADER = auto()
    PUSHES = auto()
    SHOOTS = auto()
    TAKES_A_TILE = auto()
    COSTS_NO_DICE = auto()
    SAVES_DICE = auto()
    CLIMBS = auto()
    OPENS_A_WAY = auto()
    LOWERS_A_RIVAL = auto()
    BLOCKS_A_RIVAL = auto()
    AVOIDS_A_FALL = auto()
    PREPARES = auto()

    NEW_ROLL = auto()
    SHIELD_SAVES = auto()
    NOTHING_BETTER = auto()


class Reason(NamedTuple):
    why: Why
    rival: int | None = None
    tile: Tile | None = None
    pads: tuple[int, ...] = ()
    """The numbers of the pads that come into reach."""
    dice_left: int = 0


def rows_at_stake(state: DoodleState) -> int:
    """How far the player to move would fall."""
    place = state.doodlers[state.turn]
    return row_of(place) - row_of(drop(state.strips, state.doodlers, place).end)


def reason_for(state: DoodleState, move: Move, success: Fraction | None) -> Reason:
    """`success` is the chance of the next roll, if one is on offer."""
    match move.verb:
        case "roll":
            return Reason(_why_roll(state, success or Fraction(0)))
        case "stop":
            return Reason(_why_stop(state, success))
        case "stay":
            return Reason(Why.GOOD_PLACE)
        case "again":
            return Reason(Why.NEW_ROLL)
        case "shield":
            return Reason(Why.SHIELD_SAVES)
        case "fall":
            return Reason(Why.NOTHING_BETTER)
    after, events = rules.apply(state, move)
    if after.winner is not None:
        return Reason(Why.WINS)
    if after.turn != state.turn or after.over or after.phase == "bumped":
        return Reason(Why.NOTHING_BETTER)
    if move.verb in ("shift", "remove"):
        return _reason_to_move_a_strip(state, move, after)
    return _gain(state, events) or _reason_to_jump(state, move, after)


def _why_roll(state: DoodleState, success: Fraction) -> Why:
    if state.phase == "opening":
        return Why.TURN_STARTS
    if not rows_at_stake(state):
        return Why.NOTHING_TO_LOSE
    if success >= _GOOD_ODDS:
        return Why.GOOD_ODDS
    if any(tile.effect == "shield" for tile in state.hands[state.turn]):
        return Why.HAS_A_SHIELD
    return Why.SHORT_FALL if rows_at_stake(state) < _LONG_FALL else Why.WORTH_THE_RISK


def _why_stop(state: DoodleState, success: Fraction | None) -> Why:
    if success is None:
        return Why.GOOD_PLACE
    if rows_at_stake(state) >= _LONG_FALL:
        return Why.LONG_FALL
    return Why.POOR_ODDS if success < _POOR_ODDS else Why.GOOD_PLACE


def _gain(state: DoodleState, events: Events) -> Reason | None:
    """A push or a tile, if the move brings one."""
    top = max(map(row_of, state.doodlers))
    shoots = any(isinstance(event, Shot) for event in events)
    for event in events:
        if isinstance(event, Fell) and event.pushed:
            leads = row_of(event.start) == top
            return Reason(Why.PUSHES_THE_LEADER if leads else Why.PUSHES, rival=event.seat)
        if isinstance(event, Took):
            return Reason(Why.SHOOTS if shoots else Why.TAKES_A_TILE, tile=event.tile)
    return None


def _reason_to_jump(state: DoodleState, move: Move, after: DoodleState) -> Reason:
    seat = state.turn
    if move.cell[0] == row_of(state.doodlers[seat]) and (pads := _new_ways_up(state, after, seat)):
        return Reason(Why.OPENS_A_WAY, pads=pads)
    if not move.dice:
        return Reason(Why.COSTS_NO_DICE)
    if any(other.verb == "jump" and len(other.dice) > len(move.dice) for other in rules.legal_moves(state)):
        return Reason(Why.SAVES_DICE, dice_left=len(state.roll) - len(move.dice))
    if move.cell[0] > row_of(state.doodlers[seat]):
        return Reason(Why.CLIMBS)
    return _last_resort(move)


def _reason_to_move_a_strip(state: DoodleState, move: Move, after: DoodleState) -> Reason:
    if pads := _new_ways_up(state, after, state.turn):
        return Reason(Why.OPENS_A_WAY, pads=pads)
    rivals = [seat for seat in range(len(state.doodlers)) if seat != state.turn]
    for rival in sorted(rivals, key=lambda seat: -row_of(state.doodlers[seat])):
        if row_of(after.doodlers[rival]) < row_of(state.doodlers[rival]):
            return Reason(Why.LOWERS_A_RIVAL, rival=rival)
        if _new_ways_up(after, state, rival):
            return Reason(Why.BLOCKS_A_RIVAL, rival=rival)
    if not move.tile and any(other.dice for other in rules.legal_moves(state)):
        return Reason(Why.SAVES_DICE, dice_left=state.numbered)
    return _last_resort(move)


def _last_resort(move: Move) -> Reason:
    """Whatever uses a roll keeps it from failing."""
    return Reason(Why.PREPARES if move.tile else Why.AVOIDS_A_FALL)


def _new_ways_up(before: DoodleState, after: DoodleState, seat: int) -> tuple[int, ...]:
    return tuple(sorted(_ways_up(after, seat) - _ways_up(before, seat)))


def _ways_up(state: DoodleState, seat: int) -> set[int]:
    """The numbers of the pads in reach on the next strip."""
    place = state.doodlers[seat]
    above = [cell for cell in in_reach(state._replace(turn=seat)) if cell[0] > row_of(place)]
    return {number_at(state.strips, cell) for cell in above if not is_trap(state.strips, place, cell)}
