"""The tools for a pond's variant, and for how many frogs each player gets."""

from pygame import FRect

from game.levels import limits
from game.rules.quack.board import usual_frogs
from game.rules.setup import FEWEST_PLAYERS
from game.ui.kit.controls.buttons import button, card, repeating
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import grid
from game.ui.play.editor.board_editor import TOOL_GAP, BoardEditor, tool
from game.ui.quack.editor import edits

_FROG_SHARE = 0.5
_NUMBER_SIZE = 44


def rule_tools(editor: BoardEditor, area: FRect) -> list[Target]:
    upper, middle, lower = grid(area, columns=1, rows=3, gap=TOOL_GAP)
    left, centre, right = grid(middle, columns=3, gap=TOOL_GAP)
    wish = editor.level.frogs
    frogs = wish or usual_frogs(FEWEST_PLAYERS)

    def step_to(count: int, key: str, rect: FRect, picture: str, label: Line) -> Target:
        act = editor.edit(edits.set_frogs, count) if count in limits.FROGS else None
        return repeating(button(key, rect, picture, act, label, colour=WHITE))

    def show_count(canvas: Canvas, area: FRect) -> None:
        left, right = grid(area.inflate(-TOOL_GAP, 0), columns=2)
        canvas.sprite("frog/idle", left.center, area.w * _FROG_SHARE)
        canvas.text(str(frogs), right.center, _NUMBER_SIZE, width=right.w)

    keep = editor.edit(edits.set_frogs, frogs)
    as_usual = editor.edit(edits.set_frogs, None)
    return [
        *editor.edited.variant_buttons(upper),
        step_to(frogs - 1, "fewer frogs", left, "icons/minus", spoken("Fewer frogs")),
        card("frogs", centre, ("frogs", frogs), show_count, keep, None, colour=WHITE, chosen=wish is not None),
        step_to(frogs + 1, "more frogs", right, "icons/plus", spoken("More frogs")),
        tool("usual frogs", lower, "icons/book", as_usual, spoken("As many frogs as usual"), chosen=wish is None),
    ]
