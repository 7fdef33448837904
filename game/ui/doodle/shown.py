"""What the screen shows at this instant. Clips change it; the rules' state is always at least as far."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from game.match import HUMAN, Match
from game.rules.doodle.board import DoodleState, Lying, Place, Strip, is_trap, reach
from game.rules.doodle.dice import PIPS
from game.rules.doodle.tiles import Tile
from game.rules.moves import Cell, Face
from game.ui.doodle.captions import Caption
from game.ui.doodle.layout import Layout
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.story import Story
from game.ui.kit.motion.figure import Figure
from game.ui.play.characters import Role
from game.ui.play.dice.die import YAWS, Die

STALE = 0.55
"""How much shows of a die that has to be rolled before it counts."""

DiceSet = tuple[tuple[Face, ...], ...]
"""The faces of each die that a player starts a turn with: the numbered dice, then the symbol die."""

_PAID_WITH_DICE = ("jump", "shoot", "shift", "remove", "again")


@dataclass(eq=False)
class Slat:
    """A strip, which may be between two rows or two offsets."""

    cells: tuple[int, ...]
    row: float
    offset: float = 0
    tiles: dict[int, Tile] = field(default_factory=dict)
    """By their indexes in `cells`."""
    dragged: float = 0
    """The columns by which a hand has moved it from its offset."""
    pulled: Vector2 = field(default_factory=Vector2)
    """How far it is lifted out of the ramp."""
    ghost: bool = False
    """It is only shown where a move would take it."""

    @property
    def resting(self) -> bool:
        return self.row % 1 == 0 and self.offset % 1 == 0 and not (self.dragged or self.pulled or self.ghost)

    def column(self, index: int) -> float:
        return index + 1 + self.offset + self.dragged

    def index(self, column: int) -> int:
        return column - 1 - round(self.offset)

    def cell(self, index: int) -> Cell:
        """The nearest whole one."""
        return round(self.row), index + 1 + round(self.offset)

    def as_strip(self) -> Strip:
        return Strip(self.cells, round(self.offset), tuple(Lying(*lying) for lying in sorted(self.tiles.items())))

    def pads(self) -> list[tuple[int, int]]:
        """The index and the number of each."""
        return [(index, number) for index, number in enumerate(self.cells) if number]


@dataclass(eq=False)
class Doodler:
    figure: Figure
    place: Place
    hand: list[Tile]
    riding: Tile | None = None
    """A spring or trampoline under its feet, or a tile that it is playing."""


@dataclass(eq=False)
class FlyingTile:
    tile: Tile
    at: Vector2
    size: float
    width: float = 1
    """A share, which shrinks to nothing while it is turned over."""


@dataclass
class ShownRamp:
    slats: list[Slat]
    """The bottom one first."""
    doodlers: list[Doodler] = field(default_factory=list)
    crowned: int | None = None
    crown: Vector2 | None = None
    """Where the crown is while it flies."""
    pushing: bool = True

    def lay(self, cell: Cell, tile: Tile) -> None:
        slat = self.slats[cell[0] - 1]
        slat.tiles[slat.index(cell[1])] = tile

    def lift_tile(self, cell: Cell) -> None:
        slat = self.slats[cell[0] - 1]
        del slat.tiles[slat.index(cell[1])]

    def tile_at(self, cell: Cell) -> Tile | None:
        slat = self.slats[cell[0] - 1]
        return slat.tiles.get(slat.index(cell[1]))

    def number_at(self, cell: Cell) -> int:
        slat = self.slats[cell[0] - 1]
        return slat.cells[slat.index(cell[1])]

    def safe_pads(self, seat: int) -> list[Cell]:
        """Those that a Doodler has in reach, and that are no trap."""
        strips = [slat.as_strip() for slat in self.slats]
        place = self.doodlers[seat].place
        barred = [] if self.pushing else [doodler.place for doodler in self.doodlers]
        return [cell for cell in reach(strips, place) if cell not in barred and not is_trap(strips, place, cell)]

    def drag(self, perspective: Perspective, row: int, columns: float) -> None:
        """Moves a strip sideways from its offset, with whoever stands on it."""
        self.slats[row - 1].dragged = columns
        for doodler in self.doodlers:
            if doodler.place and doodler.place[0] == row:
                doodler.figure.foot, _ = perspective.standing(row, doodler.place[1] + columns)


@dataclass
class Shown:
    ramp: ShownRamp
    dice: list[Die]
    """The numbered dice, then the symbol die."""
    bag: int
    turn: int | None
    story: Story
    tracks: bool
    """Whether the others' last turns are drawn on the ramp."""
    spent: list[Die] = field(default_factory=list)
    lifted: list[Die] = field(default_factory=list)
    """The dice that a person has taken up to pay with."""
    roll_is_open: bool = False
    """Whether the dice show a roll that has yet to be used."""
    wanted: list[Cell] = field(default_factory=list)
    """The pads that a failed roll could not pay for."""
    caption: Caption | None = None
    caption_seconds: float = 0
    flying: list[FlyingTile] = field(default_factory=list)
    starting_dice: list[Die] = field(default_factory=list)
    starting_seats: list[int] = field(default_factory=list)
    """Whose the starting dice are."""
    bag_tilt: float = 0

    @property
    def unspent(self) -> list[Die]:
        """In the order of the faces in a roll."""
        return [die for die in self.dice if die not in self.spent]


def shown_ramp(state: DoodleState, perspective: Perspective, roles: Sequence[Role]) -> ShownRamp:
    """With no roles, the ramp is shown without Doodlers."""
    slats = [Slat(strip.cells, row, strip.offset, dict(strip.tiles)) for row, strip in enumerate(state.strips, 1)]
    ramp = ShownRamp(slats, pushing=state.ramp.pushing)
    largest = max(perspective.ground_size, round(perspective.piece_size(1)))
    for seat, role in enumerate(roles):
        place = state.doodlers[seat]
        foot, size = perspective.stand(place, seat, len(roles))
        ramp.doodlers.append(
            Doodler(Figure(role.character.folder, foot, size, largest), place, list(state.hands[seat]))
        )
    if roles and state.bounce:
        ramp.doodlers[state.turn].riding = state.bounce
    if roles and state.winner is not None:
        ramp.crowned = state.winner
        ramp.doodlers[state.winner].figure.pose = "win"
    return ramp


def dice_sets(match: Match) -> list[DiceSet]:
    """By seat."""
    start = match.states[0]
    assert isinstance(start, DoodleState)
    # A puzzle's symbol die, if it has one, always shows the same.
    symbol_die = start.unspent[-1:] if start.ramp.puzzle else start.ramp.symbol_die
    symbol_dice = [symbol_die] if start.symbol else []
    return [(*[PIPS] * numbered, *symbol_dice) for numbered in start.dice_each]


def unrolled_dice(dice_set: DiceSet, layout: Layout) -> list[Die]:
    spots = layout.die_spots(len(dice_set))
    return [
        Die(faces, faces[index % len(faces)], spots[index], layout.die_size, alpha=STALE, yaw=YAWS[index % len(YAWS)])
        for index, faces in enumerate(dice_set)
    ]


def shown_of(match: Match, layout: Layout, roles: Sequence[Role]) -> Shown:
    state = match.state
    assert isinstance(state, DoodleState)
    shown = Shown(
        ramp=shown_ramp(state, layout.ramp, roles),
        dice=unrolled_dice(dice_sets(match)[state.turn], layout),
        bag=len(state.bag),
        turn=state.turn,
        story=Story.of(match, len(state.strips)),
        tracks=state.winner is None and (state.phase == "opening" or match.player.kind != HUMAN),
        roll_is_open=bool(state.roll),
    )
    for face in _spent_this_turn(match):
        die = shown.dice[-1] if isinstance(face, str) else shown.unspent[0]
        die.face = face
        die.at = layout.spent_spot(len(shown.spent))
        die.zoom = layout.spent_zoom
        die.alpha = 1
        shown.spent.append(die)
    for die, face in zip(shown.unspent, state.roll, strict=False):
        die.face = face
        die.alpha = 1
    return shown


def _spent_this_turn(match: Match) -> list[Face]:
    spent: list[Face] = []
    for index in reversed(range(len(match.moves))):
        move = match.moves[index]
        if match.states[index + 1].phase == "opening":
            break
        if not move.tile and move.verb in _PAID_WITH_DICE:
            spent = [*(move.dice or (move.verb,)), *spent]
    return spent
