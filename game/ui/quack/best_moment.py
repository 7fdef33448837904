"""What a player of Quack can be proud of."""

from collections.abc import Iterator

from game.match import Match
from game.rules.events import Stopped
from game.rules.quack.board import WATER, QuackState
from game.rules.quack.events import Cleared, Dived, Placed, TookBack
from game.ui.kit.text.words import spoken
from game.ui.play.party.moments import NEARLY_WON, Happening, Moment, Turn, turns_of

_CLOSE = 2
"""So few frogs left is nearly a win."""
_LONG_RUN = 3


def moments(match: Match, seat: int) -> Iterator[Moment]:
    turns = turns_of(match, seat)
    happenings = [happening for turn in turns for happening in turn]
    for turn in turns:
        colours = _lucky_colours(turn)
        if len(colours) >= _LONG_RUN:
            yield Moment(len(colours) - 1, spoken("So many lucky rolls in a row!"), faces=colours)
    dives = [happening for happening in happenings if isinstance(happening.event, Dived)]
    if dives:
        yield Moment(min(2.2, 0.7 * len(dives)), spoken("You made a lovely splash!"), ["frog/dive"] * len(dives))
    for happening in happenings:
        yield from _moments_in(happening)


def _lucky_colours(turn: Turn) -> list[str]:
    colours = []
    for happening in turn:
        if isinstance(happening.event, Placed):
            colours.append(happening.event.colour)
        elif isinstance(happening.event, Dived):
            colours.append(WATER)
    return colours


def _moments_in(happening: Happening) -> Iterator[Moment]:
    event = happening.event
    state = happening.after
    assert isinstance(state, QuackState)
    left = state.frogs[event.seat]
    if isinstance(event, Placed | Dived) and left <= _CLOSE:
        yield Moment(3.6 - left / 2, NEARLY_WON, [*["frog/idle"] * left, "icons/right", "props/crown"])
    if isinstance(event, Placed):
        lilies = [f"pond/lily-{event.colour}"] * event.frogs
        yield Moment(0.55 * event.frogs, spoken("Your frogs jumped beautifully!"), ["frog/leap", *lilies])
    elif isinstance(event, Stopped):
        risk = len([face for face in state.pond.die if face in state.taken]) / len(state.pond.die)
        yield Moment(3 * risk, spoken("You knew just when to stop. Clever!"), ["icons/stop", "props/owl"])
    elif isinstance(event, TookBack):
        yield Moment(0.4, spoken("You took good care of the frogs!"), ["frog/idle"] * event.frogs)
    elif isinstance(event, Cleared):
        yield Moment(0.4, spoken("You made a lovely splash!"), ["frog/dive"] * event.frogs)
