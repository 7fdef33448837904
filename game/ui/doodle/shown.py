"""What the ramp shows at this instant. Clips change it; the rules' state is always at least as far."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from game.match import Match
from game.rules.doodle.board import DoodleState, Place, numbered_dice, tile_index
from game.rules.doodle.dice import PIPS
from game.rules.doodle.tiles import Tile
from game.rules.moves import Face
from game.ui.doodle.layout import HAND_SLOTS, Layout
from game.ui.doodle.perspective import Perspective
from game.ui.kit.motion.figure import Figure
from game.ui.play.characters import Role
from game.ui.play.dice.die import Die

STALE = 0.72
"""How much shows of a die that has to be rolled before it counts."""


@dataclass(eq=False)
class Slat:
    """A strip, which may be between two rows or two offsets."""

    cells: tuple[int, ...]
    row: float
    offset: float
    tile: Tile | None
    pulled: Vector2 = field(default_factory=Vector2)
    """How far it is lifted out of the ramp."""

    @property
    def resting(self) -> bool:
        return self.row % 1 == 0 and self.offset % 1 == 0 and not self.pulled

    @property
    def tile_index(self) -> int:
        return tile_index(self.cells)


@dataclass(eq=False)
class Doodler:
    figure: Figure
    place: Place
    hand: list[Tile]
    riding: Tile | None = None
    """A spring or trampoline under its feet, or a tile that it is playing."""
    page: int = 0

    def shown_hand(self) -> tuple[list[tuple[Tile, int]], int]:
        """The sorts of tile that fit on the card, each with its count, and how many more sorts there are."""
        sorts = sorted(Counter(self.hand).items())
        if len(sorts) <= HAND_SLOTS:
            return sorts, 0
        room = HAND_SLOTS - 1
        return [sorts[(self.page * room + index) % len(sorts)] for index in range(room)], len(sorts) - room


@dataclass(eq=False)
class Flying:
    tile: Tile
    at: Vector2
    size: float


@dataclass
class Board:
    slats: list[Slat]
    doodlers: list[Doodler]
    crowned: int | None
    crown: Vector2 | None = None
    """Where the crown is while it flies."""


@dataclass
class Picture:
    board: Board
    dice: list[Die]
    """The numbered dice, then the symbol die."""
    spent: list[Die]
    bag: int
    turn: int | None
    flying: list[Flying] = field(default_factory=list)
    starting_dice: list[Die] = field(default_factory=list)
    bag_tilt: float = 0

    @property
    def unspent(self) -> list[Die]:
        return [die for die in self.dice if die not in self.spent]


def board_of(state: DoodleState, ramp: Perspective, roles: Sequence[Role]) -> Board:
    """With no roles, the ramp is shown without Doodlers."""
    slats = [Slat(strip.cells, row, strip.offset, strip.tile) for row, strip in enumerate(state.strips, 1)]
    largest = max(ramp.ground_size, round(ramp.piece_size(1)))
    doodlers = [
        Doodler(Figure(role.character.folder, *ramp.stand(place, seat, len(roles)), largest), place, list(hand))
        for seat, (role, place, hand) in enumerate(zip(roles, state.doodlers, state.hands, strict=False))
    ]
    if state.bounce:
        doodlers[state.turn].riding = state.bounce
    if state.winner is not None:
        doodlers[state.winner].figure.pose = "win"
    return Board(slats, doodlers, state.winner)


def picture_of(match: Match, layout: Layout, roles: Sequence[Role]) -> Picture:
    state = match.state
    assert isinstance(state, DoodleState)
    faces: list[tuple[Face, ...]] = [PIPS] * numbered_dice(state.ramp, len(roles)) + [state.ramp.symbol_die]
    dice = [
        Die(
            sides,
            sides[index % len(sides)],
            Vector2(spot.center),
            layout.die_size,
            alpha=STALE,
            yaw=(5, -6, 10)[index % 3],
        )
        for index, (sides, spot) in enumerate(zip(faces, layout.dice, strict=True))
    ]
    picture = Picture(board_of(state, layout.ramp, roles), dice, [], len(state.bag), state.turn)
    for face in _spent_this_turn(match):
        die = dice[-1] if isinstance(face, str) else picture.unspent[0]
        die.face, die.at, die.zoom, die.alpha = face, layout.spent[len(picture.spent)], layout.spent_zoom, 1
        picture.spent.append(die)
    for die, face in zip(picture.unspent, state.roll, strict=False):
        die.face, die.alpha = face, 1
    return picture


def _spent_this_turn(match: Match) -> list[Face]:
    spent: list[Face] = []
    for index in reversed(range(len(match.moves))):
        move = match.moves[index]
        if match.states[index + 1].phase == "opening":
            break
        if not move.tile and move.verb in ("jump", "shoot", "shift", "remove", "again"):
            spent[:0] = move.dice or (move.verb,)
    return spent
