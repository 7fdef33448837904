"""Showing the others' last turns again, one after another."""

from collections.abc import Mapping, Sequence

from game.ui.doodle import pictograms
from game.ui.doodle.captions import Caption
from game.ui.doodle.deeds import turn_in_pictograms
from game.ui.doodle.story import Turn
from game.ui.kit.palette import tint
from game.ui.play.characters import Role

_SECONDS_EACH = 2.2


class Recap:
    def __init__(self, seats: Sequence[int] = ()) -> None:
        self._seats = seats
        self._seconds = 0.0

    @property
    def seat(self) -> int | None:
        """Whose turn is being shown. None once all have been."""
        index = int(self._seconds / _SECONDS_EACH)
        return self._seats[index] if index < len(self._seats) else None

    def advance(self, seconds: float) -> None:
        self._seconds += seconds


def turn_caption(seat: int, turns: Mapping[int, Turn], roles: Sequence[Role]) -> Caption:
    character = roles[seat].character
    deeds = turn_in_pictograms(turns[seat], roles)
    return Caption((pictograms.doodler(character), *deeds), None, colour=tint(character.colour))
