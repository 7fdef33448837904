"""What helps a person to choose, at one instant: lit pads, the pads in reach, a move's ghost, and a remark."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game import rules
from game.bots.doodle.reasons import rows_at_stake
from game.rules import Move
from game.rules.doodle.board import DoodleState, in_reach, is_trap, number_at
from game.rules.doodle.tiles import Tile
from game.rules.moves import FALL, ROLL, Cell
from game.ui.doodle import lines
from game.ui.doodle.captions import OWL, Caption, pads
from game.ui.doodle.choosing.on_the_ramp import LitPad, lit_pads
from game.ui.doodle.choosing.picker import MOVES_A_STRIP, Picker
from game.ui.doodle.owl import stake
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.pictograms import DieFace, Icon, Pictogram, Sign
from game.ui.doodle.shown import ShownRamp, shown_ramp
from game.ui.kit.text.words import Line
from game.ui.play.characters import Role


@dataclass
class Aids:
    lit: list[LitPad] = field(default_factory=list)
    lifted: list[int] = field(default_factory=list)
    """The dice that are picked, or that the pad under the pointer would cost, as indexes into the roll."""
    wanted: list[Cell] = field(default_factory=list)
    """The pads in reach, whose numbers a roll has to make."""
    gained: list[Cell] = field(default_factory=list)
    """Those of them that a shift or remove would bring into reach."""
    ghost: ShownRamp | None = None
    """The ramp as the shift or remove under the pointer would leave it."""
    lifted_row: int = 0
    """The row from which that remove would take its strip."""
    flights: dict[Cell, Tile] = field(default_factory=dict)
    """The unlit pads that a kept tile could reach."""
    shows_the_fall: bool = False
    shows_foes: bool = False
    remark: Caption | None = None
    reminder: Caption | None = None
    """It waits until the caption of the last move has been seen."""


def aids_for(picker: Picker, perspective: Perspective, roles: Sequence[Role], hot: str, advised: bool) -> Aids:
    state = picker.state
    moves = picker.offer.moves
    if not moves:
        return Aids()
    for move in picker.moves:
        if move.verb in MOVES_A_STRIP and str(move) == hot:
            return _ghost(picker, move, perspective, roles)
    aids = Aids(lifted=picker.picked, shows_the_fall=ROLL in moves or FALL in moves)
    if picker.adds and state.roll and not (picker.armed or state.bounce or advised):
        aids.shows_foes = True
    else:
        aids.lit = lit_pads(picker, perspective)
    aids.flights = picker.flights
    for pad in aids.lit:
        aids.flights.pop(pad.move.cell, None)
        if pad.key == hot and not pad.dice_open:
            aids.lifted = picker.dice_for(pad.move)
    if picker.remark == lines.NOTHING_FITS:
        aids.wanted = _safe_pads(state)
        aids.remark = _with_numbers(Icon("icons/sad"), lines.YOU_NEEDED, lines.NOTHING_FITS, state)
    elif picker.asked and picker.asked.verb == "jump":
        number = number_at(state.strips, picker.asked.cell)
        aids.remark = Caption((Icon("icons/roll"),), lines.PICK_DICE, pads([number]))
    elif picker.remark:
        aids.remark = Caption((OWL,), picker.remark)
    elif ROLL in moves and state.phase == "choosing" and not picker.armed:
        aids.wanted = _safe_pads(state)
        aids.shows_foes = True
        aids.reminder = _with_numbers(Icon("icons/roll"), lines.YOU_NEED, lines.NONE_IN_REACH, state)
        if aids.wanted and (rows := rows_at_stake(state)):
            aids.reminder = replace(
                aids.reminder, before=(), after=(*aids.reminder.after, Sign(lines.OR_ELSE), stake(rows))
            )
    elif aids.lit:
        aids.reminder = Caption((Icon("icons/jump"),), lines.PICK_A_PAD)
    return aids


def outcome(picker: Picker, move: Move) -> Aids:
    """What a shift or remove would bring into reach."""
    before = picker.state
    after, _ = rules.apply(before, move)
    wanted = _safe_pads(after)
    old_pads = {_pad_of_the_box(before, cell) for cell in _safe_pads(before)}
    return Aids(
        lifted=picker.dice_for(move),
        wanted=wanted,
        gained=[cell for cell in wanted if _pad_of_the_box(after, cell) not in old_pads],
        remark=_with_numbers(DieFace(move.verb), lines.THEN_IN_REACH, lines.THEN_NONE_IN_REACH, after),
    )


def _ghost(picker: Picker, move: Move, perspective: Perspective, roles: Sequence[Role]) -> Aids:
    aids = outcome(picker, move)
    aids.ghost = shown_ramp(rules.apply(picker.state, move)[0], perspective, roles)
    if move.verb == "shift":
        aids.ghost.slats[move.row - 1].ghost = True
    else:
        aids.ghost.slats[-1].ghost = True
        aids.lifted_row = move.row
    return aids


def _pad_of_the_box(state: DoodleState, cell: Cell) -> tuple[tuple[int, ...], int]:
    """What tells a pad from the others, wherever its strip lies."""
    strip = state.strips[cell[0] - 1]
    return strip.cells, strip.pad_in(cell[1])


def _safe_pads(state: DoodleState) -> list[Cell]:
    return [cell for cell in in_reach(state) if not is_trap(state.strips, state.doodlers[state.turn], cell)]


def _with_numbers(icon: Pictogram, line: Line, if_there_are_none: Line, state: DoodleState) -> Caption:
    numbers = pads(number_at(state.strips, cell) for cell in _safe_pads(state))
    return Caption((icon,), line if numbers else if_there_are_none, numbers)
