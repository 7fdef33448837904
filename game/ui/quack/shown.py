"""What the pond shows at this instant. Clips change it; the rules' state is always at least as far."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from game import rules
from game.match import Match
from game.rules import State
from game.rules.quack.board import QuackState
from game.rules.quack.events import Placed
from game.ui.play.dice.die import FROM_ABOVE, Die
from game.ui.quack.frog import Frog
from game.ui.quack.layout import Layout, Place, Seat, room_for
from game.ui.quack.occasion import occasion_of
from game.ui.quack.shape import Lily

_DIE_SIZE = 0.57
"""As a share of a stump's width."""
_BROW = Vector2(0, -30)
"""Where the crown sits, from the middle of a portrait."""


@dataclass
class Errand:
    """The frogs that a roll moves, and how far they have got."""

    seat: int
    lilies: list[int]
    """The right ones that are still to be touched."""
    frogs: int
    """How many are still to go."""
    fetching: bool = False
    """Whether they leave these lilies. Else they leave the bank."""
    diving: bool = False
    """Whether they end in the water."""
    by_hand: bool = False
    carried: int = 0
    counted: int = 0
    mistakes: int = 0
    helped: bool = False
    """The hand points, and the right lilies are lit."""


@dataclass
class Bank:
    place: Place
    frogs: list[Frog]
    frogs_at_start: int
    coming: int = 0
    """Frogs that are in the air on their way here."""
    mood: str = "idle"
    """The pose of the player's portrait."""
    bounce: float = 0
    """How high the portrait has hopped."""

    @property
    def count(self) -> int:
        return len(self.frogs) + self.coming

    def seat(self, index: int) -> Seat:
        return self.place.seat(index, room_for(self.count, self.frogs_at_start))


@dataclass
class Shown:
    banks: list[Bank]
    sitting: dict[int, Frog]
    """By the lily's index."""
    die: Die
    turn: int
    leaping: list[Frog] = field(default_factory=list)
    """Those that are in the air, or being carried."""
    dips: dict[int, float] = field(default_factory=dict)
    """How far each lily that bobs is down."""
    lit: list[int] = field(default_factory=list)
    """The lilies that the die has just called."""
    unlucky: bool = False
    """Whether those were taken."""
    errand: Errand | None = None
    winner: int | None = None
    crown: Vector2 | None = None

    @property
    def asked(self) -> Errand | None:
        """The errand that waits for a person."""
        errand = self.errand
        return errand if errand and errand.by_hand and errand.frogs else None

    @property
    def ready(self) -> Frog | None:
        """The frog that waits beside the die for a person to send it off."""
        errand = self.asked
        if errand is None or errand.fetching or errand.carried >= errand.frogs:
            return None
        return self.banks[errand.seat].frogs[-1]

    def live(self, seconds: float, lilies: Sequence[Lily]) -> None:
        ready = self.ready
        for bank in self.banks:
            for index, frog in enumerate(bank.frogs):
                frog.live(seconds, bank.place.ready if frog is ready else bank.seat(index))
        for index, frog in self.sitting.items():
            frog.live(seconds, seat_on(lilies[index]))


def seat_on(lily: Lily) -> Seat:
    return Seat(lily.at, lily.frog_size)


def brow_of(place: Place) -> Vector2:
    return place.portrait + _BROW


def frogs_on(lilies: Sequence[Lily], state: State, hat: str = "") -> dict[int, Frog]:
    assert isinstance(state, QuackState)
    return {index: Frog.at(seat_on(lily), hat) for index, lily in enumerate(lilies) if lily.colour in state.taken}


def shown_of(match: Match, layout: Layout) -> Shown:
    state = match.state
    assert isinstance(state, QuackState)
    hat = occasion_of(match.seed).hat
    banks = []
    for seat, (place, count) in enumerate(zip(layout.places, state.frogs, strict=True)):
        at_start = match.setup.frogs_of(seat)
        room = room_for(count, at_start)
        banks.append(Bank(place, [Frog.at(place.seat(index, room), hat) for index in range(count)], at_start))
    place = layout.places[state.turn]
    last_roll = next((move.dice[0] for move in reversed(match.moves) if move.dice), state.pond.die[-1])
    die = Die(state.pond.die, last_roll, place.die, round(place.roll.w * _DIE_SIZE), tilt=FROM_ABOVE)
    shown = Shown(banks, frogs_on(layout.lilies, state, hat), die, state.turn, winner=state.winner)
    if state.winner is not None:
        shown.crown = brow_of(place)
        for index in _left_empty(match, layout):
            del shown.sitting[index]
    return shown


def _left_empty(match: Match, layout: Layout) -> list[int]:
    """The winner may have had too few frogs to fill the last colour."""
    _, events = rules.apply(match.states[-2], match.moves[-1])
    for event in events:
        if isinstance(event, Placed):
            return layout.lilies_of(event.colour)[event.frogs :]
    return []
