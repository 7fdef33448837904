"""The ramp's pad numbers, and its dials."""

from functools import partial

from pygame import FRect, Surface

from game.levels import limits
from game.levels.level import Level
from game.rules.doodle.board import GAP
from game.rules.doodle.dice import SYMBOLS
from game.rules.doodle.tiles import Tile
from game.ui.doodle.editor import edits as edits
from game.ui.doodle.lines import SYMBOL_NAMES
from game.ui.doodle.tiles import LOOKS, tile_card
from game.ui.kit.controls.buttons import button, card, text_button
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN_LIGHT
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import grid
from game.ui.play.editor.dials import Dial, face_dial, icon

_ON_A_PAGE = 20
_FACE_NAMES = {"s1": spoken("One"), "s2": spoken("Two"), **SYMBOL_NAMES}


class Crayon:
    """The number that a click on the ramp writes, or GAP for the eraser."""

    def __init__(self) -> None:
        self.number = 5
        self._first = 1

    def targets(self, area: FRect) -> list[Target]:
        places = grid(area, 5, 5, 4)
        numbers = range(self._first, self._first + _ON_A_PAGE)
        other = 1 if self._first > 1 else 1 + _ON_A_PAGE
        erase, turn = partial(setattr, self, "number", GAP), partial(setattr, self, "_first", other)
        left, right = grid(places[_ON_A_PAGE].union(places[-1]), 2, 1, 4)
        more = text_button("more", right, f"{other} … {other + _ON_A_PAGE - 1}", turn, size=30)
        more.label = spoken("More")
        eraser = button("eraser", left, "icons/eraser", erase, spoken("Eraser"), chosen=self.number == GAP)
        return [*map(self._number, numbers, places), eraser, more]

    def _number(self, number: int, rect: FRect) -> Target:
        def face(canvas: Canvas, area: FRect) -> None:
            canvas.text(str(number), (area.centerx, area.centery - 2), 36)

        pick, chosen = partial(setattr, self, "number", number), number == self.number
        return card(f"number {number}", rect, ("pad", number), face, pick, None, colour=GREEN_LIGHT, chosen=chosen)


def size_dials(level: Level) -> list[Dial]:
    strips = edits.ramp_of(level).strips
    taller, wider = partial(edits.set_height, level), partial(edits.set_width, level)
    return [
        Dial("strips", spoken("Strips"), icon("icons/strips"), len(strips), limits.STRIPS, taller),
        Dial("columns", spoken("Columns"), icon("icons/columns"), len(strips[0]), limits.CELLS, wider),
    ]


def bag_dials(level: Level) -> list[Dial]:
    def dial(tile: Tile) -> Dial:
        def picture(canvas: Canvas, size: float) -> Surface:
            return tile_card(canvas, tile, size * 1.06)

        name = LOOKS[tile.kind].name if tile.name == tile.kind else tile.name
        turned = partial(edits.set_tile, level, tile)
        return Dial(f"tile {tile.name}", name, picture, tile.count, limits.TILE_COUNTS, turned, looks=tile)

    return list(map(dial, edits.tiles_on_offer(level)))


def dice_dials(level: Level) -> list[Dial]:
    ramp = edits.ramp_of(level)
    return [
        Dial("dice", spoken("Dice"), icon("icons/roll"), ramp.dice, limits.DICE, partial(edits.set_dice, level)),
        *(face_dial(ramp.symbol_die, it, _FACE_NAMES[it], partial(edits.set_symbol, level, it)) for it in SYMBOLS),
    ]
