"""One traveller's way along one trail: what became of each stop, and which are open."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Literal, get_args

from game.levels.trail import Stop, Trail, level_in_key
from game.storage.fields import OneOf

Outcome = Literal["reached", "passed", "played", "won"]
"""The stop has been open; its puzzle was passed by; its game was finished; it was won, or solved."""
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


@dataclass(frozen=True)
class Mark:
    """Marks are only ever added, so nothing is forgotten, and those of two running copies are simply put together."""

    pack: str
    stop: str
    outcome: Annotated[str, OneOf(OUTCOMES)]


class Journey:
    def __init__(self, trail: Trail, marks: Iterable[Mark]) -> None:
        """From the marks of the trail's pack."""
        self.stops = trail.stops
        self._outcomes: dict[str, set[str]] = {stop.key: set() for stop in self.stops}
        strays = []
        for mark in marks:
            if mark.stop in self._outcomes:
                self._outcomes[mark.stop].add(mark.outcome)
            else:
                strays.append(mark)
        # A stop whose rivals were changed has a new key. It inherits what was done there under the old one.
        heirs = {level_in_key(key): key for key, outcomes in reversed(self._outcomes.items()) if not outcomes}
        for mark in strays:
            if heir := heirs.get(level_in_key(mark.stop)):
                self._outcomes[heir].add(mark.outcome)
        self._open = {key for key, outcomes in self._outcomes.items() if outcomes} | {self.stops[0].key}
        self._open |= {stop.key for before, stop in pairwise(self.stops) if self.is_done(before)}

    def outcome(self, stop: Stop) -> Outcome | None:
        """The best so far. None for a stop that is still locked."""
        best = next((outcome for outcome in reversed(OUTCOMES) if outcome in self._outcomes[stop.key]), None)
        return best or ("reached" if self.is_open(stop) else None)

    def is_open(self, stop: Stop) -> bool:
        """The first is, and each after one that is done, and any that has ever been open."""
        return stop.key in self._open

    def is_done(self, stop: Stop) -> bool:
        return bool(self._outcomes[stop.key] - {"reached"})
