"""What `apply` reports, in order, so that a screen or a narrator can tell it. These happen in both games."""

from dataclasses import dataclass

from game.rules.moves import Face


@dataclass(frozen=True, slots=True)
class Event:
    seat: int


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    dice: tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    pass


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    pass


@dataclass(frozen=True, slots=True)
class Won(Event):
    pass


@dataclass(frozen=True, slots=True)
class Lost(Event):
    """A puzzle's one turn ended below the top."""


Events = tuple[Event, ...]
