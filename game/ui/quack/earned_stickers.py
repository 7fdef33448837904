"""The stickers that a player of Quack has earned."""

from collections.abc import Iterator

from game.match import Match
from game.rules.quack.board import QuackState
from game.rules.quack.events import Dived, Placed
from game.ui.play.party.moments import Happening, turns_of

_LUCKY_ROLLS = 5
_DIVES = 3


def earned_stickers(match: Match, seat: int) -> Iterator[str]:
    if match.state.winner == seat:
        yield "frog-king"
    for turn in turns_of(match, seat):
        events = [happening.event for happening in turn]
        if len([event for event in events if isinstance(event, Placed | Dived)]) >= _LUCKY_ROLLS:
            yield "clover"
        if len([event for event in events if isinstance(event, Dived)]) >= _DIVES:
            yield "octopus"
        if any(map(_fills_the_pond, turn)):
            yield "water-lily"


def _fills_the_pond(happening: Happening) -> bool:
    state = happening.before
    assert isinstance(state, QuackState)
    event = happening.event
    return isinstance(event, Placed) and state.taken | {event.colour} >= state.pond.count.keys()
