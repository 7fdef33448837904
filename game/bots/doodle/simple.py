"""The easy and the medium player of Doodle Jump."""

from collections.abc import Sequence
from random import Random

from game import rules
from game.bots.doodle.choices import RESTLESSNESS, distinct
from game.rules.doodle.board import DoodleState, Place, highest_roll, is_top, row_of, tile_at
from game.rules.doodle.legal import without_traps
from game.rules.moves import FALL, ROLL, STOP, Move
from game.slices import Thinking

ENOUGH_DICE = 3
EAGERNESS = 0.5
"""How often the easy player rolls on, however many dice are left."""
MINDFULNESS = 0.3
"""How often the easy player remembers the tiles in its hand."""

_OUT_OF_SIGHT = 99


def easy(state: DoodleState, moves: Sequence[Move], mood: Random) -> Move:
    """Climbs when it can, with any dice that fit, and stops on a whim."""
    if mood.random() > MINDFULNESS:
        moves = [move for move in moves if not move.tile]
    moves = without_traps(state, moves)
    climbs = [move for move in moves if _climbs(state, move)]
    if climbs:
        return mood.choice([move for move in climbs if move.cell not in state.doodlers] or climbs)
    if ROLL in moves and STOP in moves:
        return ROLL if mood.random() < EAGERNESS else STOP
    moves = [move for move in moves if not move.tile or move.verb == "shield"]
    return mood.choice([move for move in moves if move.cell not in state.doodlers] or moves)


def medium(state: DoodleState, moves: Sequence[Move], mood: Random) -> Thinking[Move]:
    """Climbs with the fewest dice, flies whenever a tile leads up, and rolls on while it has three dice."""
    moves = distinct(state, without_traps(state, moves))
    mood.shuffle(moves)
    climbs = [move for move in moves if _climbs(state, move)]
    if climbs:
        return min(climbs, key=lambda move: _price(state, move))
    lost = _is_dead_end(state, state.doodlers[state.turn])
    if STOP in moves:
        dice_left = state.numbered + 1 if state.symbol else state.numbered
        # In a dead end there is nothing to lose, and a fall may be the only way out.
        return ROLL if ROLL in moves and (lost or dice_left >= ENOUGH_DICE) else STOP
    if ROLL in moves:
        return ROLL
    if lost and mood.random() < RESTLESSNESS:
        return moves[0]
    costs = []
    for move in moves:
        after, _ = rules.apply(state, move)
        place = after.doodlers[state.turn]
        in_vain = bool(move.tile) and FALL in rules.legal_moves(after)
        short = _columns_short(after, place, state.dice_each[state.turn])
        costs.append((in_vain, move == FALL, -row_of(place), short, bool(move.tile), len(move.dice)))
        yield
    return moves[costs.index(min(costs))]


def _price(state: DoodleState, climb: Move) -> tuple[bool, int, bool]:
    return _is_dead_end(state, climb.cell), len(climb.dice), tile_at(state.strips, climb.cell) is None


def _columns_short(state: DoodleState, place: Place, dice: int) -> int:
    """How far the Doodler would have to be to one side, to reach a pad above that the dice can pay for."""
    if is_top(state.strips, row_of(place)):
        return 0
    most = highest_roll(state.ramp, dice)
    above = state.strips[row_of(place)]
    columns = [above.column_of(pad) for pad, number in enumerate(above.cells) if 0 < number <= most]
    return min((max(abs(column - place[1]) - 1, 0) if place else 0 for column in columns), default=_OUT_OF_SIGHT)


def _is_dead_end(state: DoodleState, place: Place) -> bool:
    """Whether it would take more than two shifts to get on from here."""
    shifts = 2 if "shift" in state.ramp.symbol_die else 0
    return _columns_short(state, place, state.dice_each[state.turn]) > shifts


def _climbs(state: DoodleState, move: Move) -> bool:
    return move.verb in ("jump", "bounce") and move.cell[0] > row_of(state.doodlers[state.turn])
