"""Tiles fly: from the bag to the ramp, from the ramp to a hand, and from a hand to its Doodler."""

import math

from pygame import Vector2
from pygame.math import lerp, smoothstep

from game.rules.doodle.events import Discarded, Drew, Took, Turned, Used
from game.rules.doodle.tiles import Tile
from game.ui.doodle.cards import CARD_TILE
from game.ui.doodle.choosing.on_the_ramp import fingertip
from game.ui.doodle.clips.context import ClipContext
from game.ui.doodle.layout import HAND_SLOTS
from game.ui.doodle.ramp import tile_size, tile_spot
from game.ui.doodle.shown import FlyingTile
from game.ui.doodle.tiles import LOOKS, picture
from game.ui.kit.controls.hand import point_closely
from game.ui.kit.motion.timeline import Attention, Clip, Together, Tween, arc

_TIME_TO_EXPLAIN = 3.6
_FLIGHT_SECONDS = 0.32
_HELD_UP = 96
"""The size of a tile while it is turned over."""


def drew(on: ClipContext, event: Drew) -> Clip:
    shown = on.shown
    end = tile_spot(on.ramp, *event.cell)
    flying = FlyingTile(event.tile, on.layout.bag - (0, 30), 16)

    def rustle(t: float) -> None:
        shown.bag_tilt = 12 * math.sin(t * math.tau)

    on.sound("draw")
    shown.bag -= 1
    yield Together(iter([Tween(0.2, rustle)]), _fly_over(on, flying, end, tile_size(on.ramp, event.cell[0])))
    shown.bag_tilt = 0
    shown.ramp.lay(event.cell, event.tile)
    on.effects.sparkle(end, 50)


def explain(on: ClipContext, event: Drew) -> Clip:
    on.feedback.tell(LOOKS[event.tile.kind].explanation, picture(event.tile))
    tip = fingertip(on.ramp.cell_rect(event.cell))
    on.effects.add(_TIME_TO_EXPLAIN, lambda canvas, t: point_closely(canvas, tip, t * _TIME_TO_EXPLAIN))
    yield Attention(_TIME_TO_EXPLAIN)
    on.feedback.notices.clear()


def took(on: ClipContext, event: Took) -> Clip:
    on.shown.ramp.lift_tile(event.cell)
    on.sound(event.tile.kind if event.tile.effect == "foe" else "take")
    flying = FlyingTile(event.tile, tile_spot(on.ramp, *event.cell), tile_size(on.ramp, event.cell[0]))
    if event.tile.face_down:
        on.shown.flying.append(flying)  # It is held up until it is turned over, where it hides no number.
        card = on.layout.cards[event.seat]
        yield from _fly(flying, Vector2(card.right - _HELD_UP * 0.6, card.centery), _HELD_UP)
    else:
        yield from _keep(on, event.seat, flying)


def turned(on: ClipContext, event: Turned) -> Clip:
    flying = on.shown.flying[-1]

    def flip(t: float) -> None:
        flying.width = abs(math.cos(t * math.pi))
        if t >= 0.5:
            flying.tile = event.tile

    on.sound("draw")
    yield Tween(0.36, flip)
    on.effects.sparkle(flying.at, _HELD_UP)
    yield Tween(0.5)
    on.shown.flying.remove(flying)
    yield from _keep(on, event.seat, flying)


def used(on: ClipContext, event: Used) -> Clip:
    doodler = on.doodler(event.seat)
    flying = FlyingTile(event.tile, _slot(on, event.seat, event.tile), CARD_TILE)
    body = doodler.figure.point(0, 0.5)
    doodler.hand.remove(event.tile)
    on.sound(event.tile.kind if event.tile.effect == "foe" else "spend")
    yield from _fly_over(on, flying, body, doodler.figure.size * 0.5)
    on.effects.sparkle(body, 60)
    if event.tile.effect != "foe":
        doodler.riding = event.tile


def discarded(on: ClipContext, event: Discarded) -> Clip:
    doodler = on.doodler(event.seat)
    doodler.riding = None
    on.shown.flying.clear()
    on.sound("poof")
    on.effects.puff(doodler.figure.foot, doodler.figure.size)
    yield Tween(0.2)


def _keep(on: ClipContext, seat: int, flying: FlyingTile) -> Clip:
    """A spring or trampoline goes under the Doodler's feet, and any other tile onto its card."""
    doodler = on.doodler(seat)
    if flying.tile.effect == "bounce":
        doodler.riding = flying.tile
        on.effects.sparkle(doodler.figure.foot, 50)
        yield Tween(0.12)
    else:
        yield from _fly_over(on, flying, _slot(on, seat, flying.tile), CARD_TILE)
        doodler.hand.append(flying.tile)


def _slot(on: ClipContext, seat: int, tile: Tile) -> Vector2:
    sorts = sorted({*on.doodler(seat).hand, tile})
    return Vector2(on.layout.slot(seat, min(sorts.index(tile), HAND_SLOTS - 1)).center)


def _fly_over(on: ClipContext, flying: FlyingTile, end: Vector2, end_size: float) -> Clip:
    """The tile is in the air only for as long as this takes."""
    on.shown.flying.append(flying)
    yield from _fly(flying, end, end_size)
    on.shown.flying.remove(flying)


def _fly(flying: FlyingTile, end: Vector2, end_size: float) -> Clip:
    start = flying.at
    size = flying.size

    def step(t: float) -> None:
        flying.at = start.lerp(end, smoothstep(0, 1, t)) - (0, 50 * arc(t))
        flying.size = lerp(size, end_size, t) + 34 * arc(t)

    yield Tween(_FLIGHT_SECONDS, step)
