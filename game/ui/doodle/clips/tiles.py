"""Tiles fly: from the bag to the ramp, from the ramp to a hand, and from a hand to its Doodler."""

import math

from pygame import Vector2

from game.rules.doodle.events import Discarded, Drew, Took, Used
from game.rules.doodle.tiles import Tile
from game.ui.doodle.clips.context import ClipContext
from game.ui.doodle.layout import HAND_SLOTS
from game.ui.doodle.panel import CARD_TILE
from game.ui.doodle.ramp import tile_size
from game.ui.doodle.shown import Flying
from game.ui.doodle.tiles import LOOKS, picture
from game.ui.kit.controls.hand import point_at
from game.ui.kit.motion.timeline import Attention, Clip, Tween, arc, lerp, smooth

_TIME_TO_EXPLAIN = 3.6


def drew(on: ClipContext, event: Drew) -> Clip:
    shown, row = on.picture, event.cell[0]
    on.sound("draw")
    yield Tween(0.18, lambda t: setattr(shown, "bag_tilt", 12 * math.sin(t * math.tau) * (t < 1)))
    shown.bag -= 1
    end = on.ramp.centre(*event.cell)
    yield from _fly(on, event.tile, on.ramp.bag - (0, 30), 16, end, tile_size(on.ramp, row))
    shown.board.slats[row - 1].tile = event.tile
    on.effects.sparkle(end, 50)


def explain(on: ClipContext, event: Drew) -> Clip:
    on.feedback.tell(LOOKS[event.tile.kind].explanation, picture(event.tile))
    place = on.ramp.cell_rect(event.cell)
    on.effects.add(_TIME_TO_EXPLAIN, lambda canvas, t: point_at(canvas, place, t * _TIME_TO_EXPLAIN))
    yield Attention(_TIME_TO_EXPLAIN)
    on.feedback.notices.clear()


def took(on: ClipContext, event: Took) -> Clip:
    doodler, row = on.doodler(event.seat), event.cell[0]
    on.picture.board.slats[row - 1].tile = None
    on.sound(event.tile.kind if event.tile.effect == "foe" else "take")
    if event.tile.effect == "bounce":
        doodler.riding = event.tile
        on.effects.sparkle(doodler.figure.foot, 50)
        yield Tween(0.2)
        return
    slot = _slot(on, event.seat, [*doodler.hand, event.tile], event.tile)
    yield from _fly(on, event.tile, on.ramp.centre(*event.cell), tile_size(on.ramp, row), slot, CARD_TILE)
    doodler.hand.append(event.tile)


def used(on: ClipContext, event: Used) -> Clip:
    doodler = on.doodler(event.seat)
    slot, body = _slot(on, event.seat, doodler.hand, event.tile), doodler.figure.point(0, 0.5)
    doodler.hand.remove(event.tile)
    on.sound(event.tile.kind if event.tile.effect == "foe" else "spend")
    yield from _fly(on, event.tile, slot, CARD_TILE, body, doodler.figure.size * 0.5)
    on.effects.sparkle(body, 60)
    if event.tile.effect != "foe":
        doodler.riding = event.tile


def discarded(on: ClipContext, event: Discarded) -> Clip:
    doodler = on.doodler(event.seat)
    doodler.riding = None
    on.sound("poof")
    on.effects.puff(doodler.figure.foot, doodler.figure.size)
    yield Tween(0.3)


def _slot(on: ClipContext, seat: int, hand: list[Tile], tile: Tile) -> Vector2:
    return Vector2(on.layout.slot(seat, min(sorted(set(hand)).index(tile), HAND_SLOTS - 1)).center)


def _fly(on: ClipContext, tile: Tile, start: Vector2, size: float, end: Vector2, end_size: float) -> Clip:
    flying = Flying(tile, start, size)
    on.picture.flying.append(flying)

    def step(t: float) -> None:
        flying.at = start.lerp(end, smooth(t)) - (0, 50 * arc(t))
        flying.size = lerp(size, end_size, t) + 34 * arc(t)

    yield Tween(0.45, step)
    on.picture.flying.remove(flying)
