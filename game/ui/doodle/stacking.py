"""A ramp's strips, as the set-up puts them in order by hand."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.levels.level import Level
from game.rules.doodle.board import GAP
from game.ui.doodle.editor.edits import ramp_of
from game.ui.doodle.tiles import picture
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN
from game.ui.kit.viewport import box
from game.ui.play.game_ui import Stacking

_WIDEST_CELL = 84
_PAD_SHARE = 0.86


def _stacked(level: Level, order: Sequence[int]) -> Level:
    strips = ramp_of(level).designed_strips
    return replace(level, board=ramp_of(level).with_strips([strips[index] for index in order]), shuffle=False)


def _paint_strip(canvas: Canvas, area: FRect, level: Level, index: int) -> None:
    ramp = ramp_of(level)
    strip = ramp.designed_strips[index]
    is_shifted = any(each.offset for each in ramp.designed_strips)
    columns = len(strip.cells) + 2 if is_shifted else len(strip.cells)
    step = min(_WIDEST_CELL, area.w / columns)
    for pad, number in enumerate(strip.cells):
        if number == GAP:
            continue
        x = area.centerx + (pad + strip.offset - (len(strip.cells) - 1) / 2) * step
        place = box((x, area.centery), (step * _PAD_SHARE, area.h))
        plates.well(canvas, place, GREEN, radius=12)
        canvas.text(str(number), place.move(0, 1).center, size=min(area.h * 0.8, step * 0.55))
        if name := strip.name_at(pad):
            canvas.sprite(picture(ramp.tile_named(name)), place.midright, min(area.h, step * 0.6))


STACKING = Stacking(lambda level: len(ramp_of(level).strips), _stacked, _paint_strip)
