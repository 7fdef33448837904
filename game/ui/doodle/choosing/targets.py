"""All the targets of a person's turn, and the one that the hand points at."""

from collections.abc import Callable
from functools import partial

from game.rules import Move
from game.rules.doodle.legal import without_traps
from game.rules.moves import Cell
from game.ui.doodle.choosing import in_the_panel, on_the_ramp
from game.ui.doodle.choosing.drags import Drags
from game.ui.doodle.choosing.picker import Picker
from game.ui.doodle.layout import Layout
from game.ui.doodle.shown import Shown
from game.ui.kit.controls.target import Target


def targets_for(
    picker: Picker,
    layout: Layout,
    shown: Shown,
    drags: Drags,
    try_sum: Callable[[Cell], None],
    ask_for_dice: Callable[[on_the_ramp.LitPad], None],
) -> list[Target]:
    lit = on_the_ramp.lit_pads(picker, layout.ramp)
    pads: list[Target] = [*on_the_ramp.dark_pads(picker, layout.ramp, try_sum)]
    for pad in lit:
        if pad.dice_open:
            pads.append(Target(pad.key, pad.rect, partial(ask_for_dice, pad), pad.label, finger=pad.finger))
        else:
            pads.append(pad)
    tray = in_the_panel.tray(picker, layout)
    tray.grab = drags.dice_grab()
    strips = on_the_ramp.strip_handles(picker, layout.ramp, drags.rows)
    drags.give_strip_grabs([*strips, *pads])
    arrows = on_the_ramp.strip_buttons(picker, layout.ramp)
    buttons = in_the_panel.big_buttons(picker, layout)
    if instead := _better_than_a_button(picker, [*lit, *arrows], tray):
        instead.suggested = True
        for button in buttons:
            button.suggested = False
    dice = in_the_panel.dice(picker, shown)
    return [*strips, *pads, *arrows, tray, *dice, *in_the_panel.kept_tiles(picker, layout), *buttons]


def _better_than_a_button(picker: Picker, lit: list[Target], tray: Target) -> Target | None:
    """The hand shows a move that works: the highest jump, and never a trap. Finding the best is the owl's job."""
    safe = without_traps(picker.state, picker.offer.moves)
    rows = {target.key: target.move.cell[0] for target in lit if isinstance(target.move, Move) and target.move in safe}
    if rows:
        return max(lit, key=lambda target: rows.get(target.key, -1))
    return tray if any(move.dice for move in safe) and not picker.armed else None
