"""The targets on the ramp: lit pads, dark pads, and the buttons at the ends of the strips."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.rules import Move
from game.rules.doodle.board import reach, tile_at
from game.rules.doodle.dice import VALUE
from game.rules.doodle.legal import foes_above
from game.rules.moves import LEFT, Cell
from game.ui.doodle import lines
from game.ui.doodle.choosing.in_the_panel import symbol_button
from game.ui.doodle.choosing.picker import Picker
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.tiles import LOOKS
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Target
from game.ui.kit.text.words import Line
from game.ui.kit.viewport import box, grid


@dataclass(kw_only=True)
class LitPad(Target):
    move: Move


def lit_pads(picker: Picker, ramp: Perspective) -> list[LitPad]:
    """Each pad offers its cheapest sum. One that can be both shot and jumped at is split down the middle."""
    landings: dict[Cell, Move] = {}
    shots: dict[Cell, Move] = {}
    for move in sorted(picker.moves, key=_cost):
        if move.verb in ("jump", "bounce", "shoot"):
            (shots if move.verb == "shoot" else landings).setdefault(move.cell, move)
    targets = []
    for half, (name, moves, label) in enumerate((("shoot", shots, lines.SHOOT), ("pad", landings, None))):
        for cell, move in moves.items():
            rect = ramp.cell_rect(cell)
            rect = grid(rect, 2)[half] if cell in shots and cell in landings else rect
            targets.append(LitPad(_key(name, cell), rect, partial(picker.offer.choose, move), label, move=move))
    return targets


def _cost(move: Move) -> tuple[int, bool]:
    """The fewest dice; of those, the sum that keeps the symbol die."""
    return len(move.dice), any(isinstance(face, str) for face in move.dice)


def _key(name: str, cell: Cell) -> str:
    return f"{name} {cell[0]},{cell[1]}"


def dark_pads(picker: Picker, ramp: Perspective, try_sum: Callable[[Cell], None]) -> list[Target]:
    """Every pad, under the lit ones, with what a click on it does instead of a move."""
    state, flights, targets = picker.state, picker.flights, []
    summing = state.roll and not (picker.armed or state.bounce)
    in_reach = reach(state.strips, state.doodlers[state.turn]) if summing else []
    payable = {move.cell for move in picker.offer.moves if move.dice} if summing else set()
    for row, strip in enumerate(state.strips if picker.offer.moves else (), 1):
        for cell in ((row, column) for column, number in enumerate(strip.cells, 1 + strip.offset) if number):
            target = Target(_key("dark", cell), ramp.cell_rect(cell), None)
            if picker.adds and cell in in_reach and picker.picked and all(face in VALUE for face in picker.faces):
                target.act = partial(try_sum, cell)
            elif cell in payable and not picker.adds:
                target.act = picker.picked.clear  # Only the dice that are picked keep it dark.
            elif cell in flights:
                target.act = partial(picker.arm, flights[cell].name, "jump")
            else:
                target.why_not = _why_dark(picker, cell, cell in in_reach or cell in payable)
            targets.append(target)
    return targets


def _why_dark(picker: Picker, cell: Cell, in_reach: bool) -> Line:
    state, tile = picker.state, tile_at(picker.state.strips, cell)
    if picker.armed:
        return lines.FOLLOW_ARROWS
    if state.bounce:
        return lines.BOUNCE
    if in_reach:
        return lines.PICK_DICE if picker.adds else lines.NO_SUM
    if tile:
        return lines.NO_SHOT if state.roll and cell in dict(foes_above(state)) else LOOKS[tile.kind].explanation
    return lines.TOO_FAR if state.roll else lines.ROLL_FIRST


def strip_buttons(picker: Picker, ramp: Perspective) -> list[Target]:
    """Each lies in the free column beside its strip. All are painted in one size, which spares a slow frame."""
    targets, (width, height) = [], ramp.cell_size(ramp.rows)
    for move in (move for move in picker.moves if move.verb in ("shift", "remove")):
        offset = picker.state.strips[move.row - 1].offset
        left = move.step == LEFT if move.verb == "shift" else offset > 0
        cell = ramp.cell_rect((move.row, offset if left else offset + ramp.columns + 1))
        rect = box(cell.center, (min(width - 4, 72), min(height - 1, 66)))
        key, act = str(move), partial(picker.offer.choose, move)
        if move.verb == "shift":
            picture, label = ("icons/left", lines.SHIFT_LEFT) if left else ("icons/right", lines.SHIFT_RIGHT)
            targets.append(button(key, rect, picture, act, label, lively=True))
        else:
            targets.append(symbol_button(key, rect, "remove", act, lines.REMOVE))
        targets[-1].move, targets[-1].rect = move, cell.inflate(-4, -1)
    return targets
