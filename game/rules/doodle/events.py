"""What happens on the ramp. An event's seat is the Doodler that it happens to."""

from dataclasses import dataclass

from game.rules.doodle.board import Place
from game.rules.doodle.dice import Dice
from game.rules.doodle.tiles import Tile
from game.rules.events import Event
from game.rules.moves import Cell


@dataclass(frozen=True, slots=True)
class Spent(Event):
    dice: Dice


@dataclass(frozen=True, slots=True)
class Used(Event):
    """A kept tile left the player's hand, and the game."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Hopped(Event):
    start: Place
    end: Cell
    tile: Tile | None
    """What carried the Doodler, if the jump was free."""


@dataclass(frozen=True, slots=True)
class Bumped(Event):
    """A jump hit a UFO or monster from below, and the Doodler is back where it started."""

    start: Cell
    foe: Cell
    tile: Tile | None


@dataclass(frozen=True, slots=True)
class Fell(Event):
    start: Place
    end: Place
    black_hole: Cell | None
    pushed: bool


@dataclass(frozen=True, slots=True)
class Swallowed(Event):
    """The Doodler jumped into a black hole, and is back on the ground."""

    black_hole: Cell


@dataclass(frozen=True, slots=True)
class Shielded(Event):
    pass


@dataclass(frozen=True, slots=True)
class Shot(Event):
    start: Cell
    foe: Cell


@dataclass(frozen=True, slots=True)
class Took(Event):
    """A tile left the ramp: for the hand, to bounce at once or, if it is face down, to be turned over first."""

    tile: Tile
    cell: Cell


@dataclass(frozen=True, slots=True)
class Turned(Event):
    """The face-down tile that was just taken turned out to be this one, which goes into the hand or bounces."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    """A spring or trampoline went unused, or a winner's last tile was never turned over."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Drew(Event):
    tile: Tile
    cell: Cell


@dataclass(frozen=True, slots=True)
class Shifted(Event):
    row: int
    step: int


@dataclass(frozen=True, slots=True)
class Removed(Event):
    row: int
