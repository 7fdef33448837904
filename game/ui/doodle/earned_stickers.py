"""The stickers that a player of Doodle Jump has earned."""

from collections.abc import Iterator

from game.match import Match
from game.rules.doodle.board import DoodleState
from game.rules.doodle.events import Fell, Hopped, Shielded, Shot, Spent
from game.ui.play.party.moments import Happening, Turn, turns_of

_BOUNCES = 3
_BIG_SUM = 4
"""So many dice."""
_LONG_FALL = 3
"""So many rows."""


def earned_stickers(match: Match, seat: int) -> Iterator[str]:
    if match.is_puzzle:
        yield "treasure"
    elif match.state.winner == seat:
        yield "mountain"
    for turn in turns_of(match, seat):
        if _most_bounces_in_a_row(turn) >= _BOUNCES:
            yield "kangaroo"
        if any(map(_is_a_push, turn)):
            yield "glove"
        for happening in turn:
            if sticker := _sticker_for(happening):
                yield sticker


def _most_bounces_in_a_row(turn: Turn) -> int:
    most = 0
    run = 0
    for happening in turn:
        event = happening.event
        if isinstance(event, Hopped):
            run = run + 1 if event.tile and event.tile.effect == "bounce" else 0
            most = max(most, run)
    return most


def _is_a_push(happening: Happening) -> bool:
    """A hop that has moved another Doodler."""
    assert isinstance(happening.before, DoodleState)
    assert isinstance(happening.after, DoodleState)
    if not isinstance(happening.event, Hopped):
        return False
    after = happening.after.doodlers
    moved = {seat for seat, place in enumerate(happening.before.doodlers) if place != after[seat]}
    return bool(moved - {happening.event.seat})


def _sticker_for(happening: Happening) -> str | None:
    event = happening.event
    match event:
        case Shot():
            return "monster"
        case Shielded():
            return "umbrella"
        case Hopped(tile=tile) if tile and tile.kind == "rocket":
            return "astronaut"
        case Spent(dice=dice) if len(dice) >= _BIG_SUM:
            return "abacus"
        case Fell() if _rows_fallen(event) >= _LONG_FALL:
            return "parachute"
    return None


def _rows_fallen(fall: Fell) -> int:
    start, _ = fall.start or (0, 0)
    end, _ = fall.end or (0, 0)
    return start - end
