"""What a player of Doodle Jump can be proud of."""

from collections.abc import Iterator

from game.match import Match
from game.rules import State
from game.rules.doodle.board import DoodleState
from game.rules.doodle.events import Fell, Hopped, Shot, Spent
from game.ui.kit.text.words import spoken
from game.ui.play.party.moments import NEARLY_WON, Happening, Moment, turns_of

_BIG_SUM = 3
"""So many dice."""
_LONG_FALL = 2
"""So many rows."""


def moments(match: Match, seat: int) -> Iterator[Moment]:
    has_fallen = False
    for turn in turns_of(match, seat):
        if not turn:
            continue
        rows = _row(turn[-1].after, seat) - _row(turn[0].before, seat)
        if rows > 0:
            yield Moment(0.9 * rows, spoken("What a climb!"), ["icons/up"] * rows)
        if rows > 0 and has_fallen:
            yield Moment(1.7, spoken("You fell, and climbed on. How brave!"), ["icons/fall", "icons/up"])
        for happening in turn:
            yield from _moments_in(happening)
            if isinstance(happening.event, Fell):
                has_fallen |= _row(happening.before, seat) - _row(happening.after, seat) >= _LONG_FALL


def _row(state: State, seat: int) -> int:
    assert isinstance(state, DoodleState)
    row, _ = state.doodlers[seat] or (0, 0)
    return row


def _moments_in(happening: Happening) -> Iterator[Moment]:
    event = happening.event
    state = happening.before
    assert isinstance(state, DoodleState)
    if isinstance(event, Hopped):
        row, _ = event.end
        if row == len(state.strips) - 1:
            yield Moment(3, NEARLY_WON, ["icons/up", "props/crown"])
        if event.tile:
            yield Moment(1.9, spoken("What a flight!"), [f"tiles/{event.tile.kind}", "icons/up"])
    elif isinstance(event, Shot):
        row, _ = event.foe
        foe = state.strips[row - 1].tile
        assert foe is not None
        yield Moment(2.8, spoken("What a shot!"), [f"tiles/{foe.kind}", "props/star"])
    elif isinstance(event, Spent) and len(event.dice) >= _BIG_SUM:
        yield Moment(0.7 * len(event.dice), spoken("You added up so well!"), faces=event.dice)
