"""Something to be proud of, from the record of a game that was not won."""

from collections.abc import Sequence
from typing import NamedTuple

from game import rules
from game.match import Match
from game.rules import State
from game.rules.events import Event
from game.rules.moves import Face
from game.ui.kit.text.words import Line, spoken


class Moment(NamedTuple):
    merit: float
    """About 1 for what happens in most games, and 3 for what is rare."""
    praise: Line
    pictures: Sequence[str] = ()
    faces: Sequence[Face] = ()
    """The dice to show. With the pictures, they tell the moment to a child who cannot read."""


class Happening(NamedTuple):
    event: Event
    before: State
    after: State
    """Of the move that it came from."""


Turn = list[Happening]

NEARLY_WON = spoken("You came so close to the crown!")
_THANKS = Moment(0, spoken("Thank you for playing with us!"), ["icons/happy"])


def turns_of(match: Match, seat: int) -> list[Turn]:
    """All that this player did, turn by turn."""
    turns: list[Turn] = []
    last_to_move = None
    for before, move in zip(match.states, match.moves, strict=False):
        if before.turn == seat:
            if last_to_move != seat:
                turns.append([])
            after, events = rules.apply(before, move)
            turns[-1] += [Happening(event, before, after) for event in events if event.seat == seat]
        last_to_move = before.turn
    return turns


def one_each(candidates: Sequence[Sequence[Moment]]) -> list[Moment]:
    """Each player's best moment. Where they can be, no two are praised in the same words.

    Whoever did best chooses first, or the last player might be told that they came closest.
    """
    chosen: dict[int, Moment] = {}
    for player in sorted(range(len(candidates)), key=lambda player: -_best(candidates[player]).merit):
        said = [moment.praise for moment in chosen.values()]
        fresh = [moment for moment in candidates[player] if moment.praise not in said]
        chosen[player] = _best(fresh or candidates[player])
    return [chosen[player] for player in sorted(chosen)]


def _best(moments: Sequence[Moment]) -> Moment:
    return max(moments, key=lambda moment: moment.merit, default=_THANKS)
