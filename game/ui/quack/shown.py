"""What the pond shows at this instant. Clips change it; the rules' state is always at least as far."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from game import rules
from game.match import Match
from game.rules import State
from game.rules.quack.board import WATER, QuackState
from game.rules.quack.events import Placed
from game.ui.kit.motion.figure import Figure
from game.ui.play.dice.die import Die
from game.ui.quack.layout import Layout, Lily, room_for

_DIE = 92


@dataclass
class Picture:
    banks: list[list[Figure]]
    sitting: dict[int, Figure]
    """By the lily's index."""
    die: Die
    turn: int
    drawing_lots: bool = False
    leaping: list[Figure] = field(default_factory=list)
    called: str = ""
    """The colour that the die has just shown."""
    unlucky: bool = False
    """Whether that colour was taken."""
    winner: int | None = None
    crown: Vector2 | None = None


def frog(foot: Vector2, size: float) -> Figure:
    return Figure("frog", foot, size, drawn_at=size)


def frogs_on(lilies: Sequence[Lily], state: State) -> dict[int, Figure]:
    assert isinstance(state, QuackState)
    return {index: frog(lily.at, lily.frog_size) for index, lily in enumerate(lilies) if lily.colour in state.taken}


def picture_of(match: Match, layout: Layout) -> Picture:
    state = match.state
    assert isinstance(state, QuackState)
    banks = [
        [frog(*bank.seat(index, room_for(count, match.setup.frogs_each))) for index in range(count)]
        for bank, count in zip(layout.banks, state.frogs, strict=True)
    ]
    last_roll = next((move.dice[0] for move in reversed(match.moves) if move.dice), WATER)
    die = Die(
        state.pond.die, last_roll if last_roll in state.pond.die else state.pond.die[0], layout.stump - (0, 40), _DIE
    )
    picture = Picture(banks, frogs_on(layout.lilies, state), die, state.turn, winner=state.winner)
    if state.winner is not None:
        picture.crown = layout.banks[state.winner].portrait - (0, 30)
        # The winner may have had too few frogs to fill the last colour.
        for event in rules.apply(match.states[-2], match.moves[-1])[1]:
            for index in layout.lilies_of(event.colour)[event.frogs :] if isinstance(event, Placed) else ():
                del picture.sitting[index]
    return picture
