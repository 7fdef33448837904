"""The targets on the ramp: lit pads, dark pads, the strips, and the buttons at their ends."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.rules import Move
from game.rules.doodle.board import DoodleState, in_reach, tile_at
from game.rules.doodle.legal import foes_above
from game.rules.moves import LEFT, Cell
from game.ui.doodle import lines
from game.ui.doodle.choosing.in_the_panel import symbol_button
from game.ui.doodle.choosing.picker import MOVES_A_STRIP, Picker
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.tiles import LOOKS
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line
from game.ui.kit.viewport import Point, box, grid

_LARGEST_STRIP_BUTTON = (64, 60)


@dataclass(kw_only=True)
class LitPad(Target):
    move: Move
    dice_open: bool
    """The move's dice are only one of several ways to pay, among which the player is to choose."""


def lit_pads(picker: Picker, ramp: Perspective) -> list[LitPad]:
    """Each pad offers its cheapest sum. One that can be both shot and jumped at is split down the middle."""
    landings: dict[Cell, Move] = {}
    shots: dict[Cell, Move] = {}
    for move in sorted(picker.moves, key=_cost):
        if move.verb == "shoot":
            shots.setdefault(move.cell, move)
        elif move.verb in ("jump", "bounce"):
            landings.setdefault(move.cell, move)

    def lit(name: str, move: Move, rect: FRect, label: Line | None = None) -> LitPad:
        act = partial(picker.offer.choose, move)
        return LitPad(
            _key(name, move.cell),
            rect,
            act,
            label,
            move=move,
            dice_open=picker.leaves_the_dice_open(move),
            finger=fingertip(rect),
        )

    targets = []
    for cell in sorted(shots.keys() | landings.keys()):
        whole = ramp.cell_rect(cell)
        left, right = grid(whole, 2) if cell in shots and cell in landings else (whole, whole)
        if cell in shots:
            targets.append(lit("shoot", shots[cell], left, lines.SHOOT))
        if cell in landings:
            targets.append(lit("pad", landings[cell], right))
    return targets


def fingertip(pad: FRect) -> Point:
    """The hand then lies in the lane between two columns of numbers."""
    return pad.centerx + pad.w * 0.34, pad.centery - pad.h * 0.1


def _cost(move: Move) -> tuple[int, bool]:
    """The fewest dice; of those, the sum that keeps the symbol die."""
    return len(move.dice), any(isinstance(face, str) for face in move.dice)


def _key(name: str, cell: Cell) -> str:
    return f"{name} {cell[0]},{cell[1]}"


def dark_pads(picker: Picker, ramp: Perspective, try_sum: Callable[[Cell], None]) -> list[Target]:
    """Every pad, under the lit ones, with what a click on it does instead of a move."""
    if not picker.offer.moves:
        return []
    state = picker.state
    flights = picker.flights
    near: list[Cell] = []
    payable: set[Cell] = set()
    if state.roll and not (picker.armed or state.bounce):
        near = in_reach(state)
        payable = {move.cell for move in picker.offer.moves if move.dice}
    trying_a_sum = picker.adds and picker.picked and picker.only_numbers_picked
    targets = []
    for cell in _all_pads(state):
        target = Target(_key("dark", cell), ramp.cell_rect(cell), None)
        dark_for_the_picked_dice = cell in payable and not picker.adds
        if dark_for_the_picked_dice or (trying_a_sum and cell in near):
            target.act = partial(try_sum, cell)
        elif cell in flights:
            target.act = partial(picker.arm, flights[cell].name, "jump")
        else:
            target.why_not = _why_dark(picker, cell, cell in near or cell in payable)
        targets.append(target)
    return targets


def _all_pads(state: DoodleState) -> Iterable[Cell]:
    for row, strip in enumerate(state.strips, 1):
        for column, number in enumerate(strip.cells, strip.column_of(0)):
            if number:
                yield row, column


def _why_dark(picker: Picker, cell: Cell, near: bool) -> Line:
    state = picker.state
    if picker.armed:
        return lines.FOLLOW_ARROWS
    if not state.ramp.pushing and cell in state.doodlers and cell != state.doodlers[state.turn]:
        return lines.NO_PUSHING
    if state.bounce:
        return lines.BOUNCE
    if near:
        return lines.PICK_DICE if picker.adds else lines.NO_SUM
    if tile := tile_at(state.strips, cell):
        return lines.NO_SHOT if state.roll and cell in dict(foes_above(state)) else LOOKS[tile.kind].explanation
    return lines.TOO_FAR if state.roll else lines.ROLL_FIRST


def strip_handles(picker: Picker, ramp: Perspective, rows: Iterable[int]) -> list[Target]:
    """So that a strip can be taken hold of between its pads too."""
    strips = picker.state.strips
    return [Target(f"strip {row}", ramp.strip_rect(row, strips[row - 1].offset), None) for row in sorted(rows)]


def strip_buttons(picker: Picker, ramp: Perspective) -> list[Target]:
    return [_strip_button(picker, ramp, move) for move in picker.moves if move.verb in MOVES_A_STRIP]


def _strip_button(picker: Picker, ramp: Perspective, move: Move) -> Target:
    """It lies in the free column beside its strip. All are painted in one size, which spares a slow frame."""
    offset = picker.state.strips[move.row - 1].offset
    on_the_left = move.step == LEFT if move.verb == "shift" else offset > 0
    cell = ramp.cell_rect((move.row, offset if on_the_left else offset + ramp.columns + 1))
    top_width, top_height = ramp.cell_size(ramp.rows)
    size = (min(top_width - 4, _LARGEST_STRIP_BUTTON[0]), min(top_height - 1, _LARGEST_STRIP_BUTTON[1]))
    act = partial(picker.offer.choose, move)
    if move.verb == "remove":
        target = symbol_button(str(move), box(cell.center, size), "remove", act, lines.REMOVE)
    else:
        picture = "icons/left" if on_the_left else "icons/right"
        label = lines.SHIFT_LEFT if on_the_left else lines.SHIFT_RIGHT
        target = button(str(move), box(cell.center, size), picture, act, label, lively=True)
        vacated = ramp.centre(move.row, offset + (ramp.columns if on_the_left else 1))
        target.paint = partial(_paint_shift_button, target.paint, picture, box(vacated, min(size)))
    target.move = move
    target.rect = cell.inflate(-4, -1)
    target.wordless = False  # Its name would lie across the numbers, and the ghost shows what it does.
    target.finger = (cell.centerx, cell.centery + size[1] * 0.2)
    return target


def _paint_shift_button(
    usual: Callable[[Canvas, Look], None] | None, picture: str, vacated: FRect, canvas: Canvas, look: Look
) -> None:
    """While it is pointed at, the strip's ghost takes its place, and its arrow pushes from the other end."""
    if look.hot:
        canvas.sprite(picture, vacated.center, round(vacated.w))
    elif usual:
        usual(canvas, look)
