"""Doodlers jump, bump, fall, shoot and get swallowed."""

import math

from pygame import Vector2

from game.rules.doodle.events import Bumped, Fell, Hopped, Shielded, Shot, Swallowed
from game.rules.doodle.tiles import Tile
from game.rules.moves import Cell
from game.ui.doodle.clips.context import ClipContext
from game.ui.doodle.marks import sights
from game.ui.kit import palette
from game.ui.kit.motion.figure import Figure, leap, squash
from game.ui.kit.motion.timeline import Clip, Together, Tween, arc, ease_out, lerp
from game.ui.kit.paint.canvas import Canvas
from game.ui.play.dice.faces import face_row


def hopped(on: ClipContext, event: Hopped) -> Clip:
    doodler = on.doodler(event.seat)
    figure, (end, size) = doodler.figure, on.stand(event.end, event.seat)
    yield from _take_off(on, event.seat, event.tile, event.end)
    doodler.place = None
    height = 34 + figure.foot.distance_to(end) * 0.16 + 30 * bool(event.tile)
    flight = leap(figure, end, size, height, 0.62 if event.tile else 0.42, "jump")
    yield Together(flight, _trail(on, figure)) if event.tile else Together(flight)
    doodler.place, doodler.riding = event.end, None
    on.sound("land")
    on.effects.dust(end, size)
    yield from squash(figure, "land", 0.12, 0.1)


def bumped(on: ClipContext, event: Bumped) -> Clip:
    doodler = on.doodler(event.seat)
    figure, foe = doodler.figure, on.ramp.centre(*event.foe)
    yield from _take_off(on, event.seat, event.tile, event.foe)
    height = max(16, figure.point(0, 0.6).y - foe.y)
    figure.pose = "jump"
    yield Tween(0.2, lambda t: setattr(figure, "lift", height * ease_out(t)))
    doodler.riding, figure.pose = None, "pushed"
    on.sound("bump")
    on.effects.sparkle(foe + (0, 20), 60)
    yield Tween(0.3, lambda t: setattr(figure, "lift", height * (1 - t * t)))
    yield from squash(figure, "pushed", 0.3)


def fell(on: ClipContext, event: Fell) -> Clip:
    doodler, seat = on.doodler(event.seat), event.seat
    figure = doodler.figure
    if event.start is None:
        on.sound("nope")
        yield from _flail(figure, 0.5)
        yield from squash(figure, "land", 0.2)
        return
    doodler.place, column = None, event.start[1]
    if event.pushed:
        on.sound("push")
        on.effects.sparkle(figure.point(0, 0.6), 60)
        yield from leap(figure, figure.foot + (figure.size * 0.45, 4), figure.size, 30, 0.34, "pushed")
    else:
        yield from _flail(figure, 0.35)
    below = event.black_hole or event.end
    ground = Vector2(on.ramp.point(column, -0.4).x, on.ramp.ground_y), on.ramp.ground_size
    on.sound("fall")
    yield from _drop(figure, *(on.stand(below, seat) if below else ground))
    if event.black_hole:
        yield from swallowed(on, Swallowed(seat, event.black_hole))
        return
    doodler.place = event.end
    yield from _thud(on, figure)
    if event.end is None:
        yield from leap(figure, *on.stand(None, seat), 26, 0.36, "jump")
        yield from squash(figure, "land", 0.1, 0.1)


def swallowed(on: ClipContext, event: Swallowed) -> Clip:
    doodler = on.doodler(event.seat)
    figure, hole = doodler.figure, on.ramp.centre(*event.black_hole)
    doodler.place, figure.pose, figure.shadowed = None, "fall", False
    start, size = figure.foot, figure.size
    on.sound("black_hole")

    def whirl(t: float) -> None:
        figure.foot, figure.size, figure.angle = start.lerp(hole, t), size * (1 - t), 720 * t * t

    yield Tween(0.75, whirl)
    figure.foot, size = on.stand(None, event.seat)
    exit_hole = figure.foot - (0, 110)
    on.effects.add(
        0.6, lambda canvas, t: canvas.put(canvas.art("tiles/black_hole", 70), exit_hole, zoom=arc(t), angle=300 * t)
    )
    yield Tween(0.2)

    def tumble_out(t: float) -> None:
        figure.size, figure.lift, figure.angle = size * ease_out(t), 100 * (1 - t * t), 360 * (1 - t)

    figure.shadowed = True
    yield Tween(0.4, tumble_out)
    yield from _thud(on, figure)


def shielded(on: ClipContext, event: Shielded) -> Clip:
    doodler = on.doodler(event.seat)
    figure = doodler.figure
    at, size = figure.point(0, 0.42), figure.size * 1.7

    def bubble(canvas: Canvas, t: float) -> None:
        zoom = min(1, 3 * arc(t))
        canvas.put(canvas.haze((size, size), palette.BLUE_LIGHT, 0.6, 0.75), at, zoom=zoom)
        canvas.put(canvas.art("tiles/shield", 64), at - (0, size * 0.45), zoom=zoom)

    yield from _flail(figure, 0.3)
    on.sound("shield")
    on.effects.add(0.9, bubble)
    doodler.riding = None
    yield from squash(figure, "win", 0.7, -0.08)


def shot(on: ClipContext, event: Shot) -> Clip:
    figure, foe = on.doodler(event.seat).figure, on.ramp.centre(*event.foe)
    start = figure.point(0, 0.8)

    def star(canvas: Canvas, t: float) -> None:
        for behind in (3, 2, 1, 0):
            at = start.lerp(foe, max(0, t - behind * 0.09))
            canvas.put(canvas.art("props/star", 48), at, zoom=1 - behind * 0.22, angle=400 * t)

    on.effects.add(0.55, lambda canvas, t: sights(canvas, foe, 60))
    _show_cost(on, event.foe)
    yield from squash(figure, "crouch", 0.2, 0.1)
    on.sound("shot")
    on.effects.add(0.35, star)
    yield from squash(figure, "win", 0.35, -0.1)
    on.effects.puff(foe, 90)


def _take_off(on: ClipContext, seat: int, tile: Tile | None, towards: Cell) -> Clip:
    if tile is None:
        _show_cost(on, towards)
    yield from squash(on.doodler(seat).figure, "crouch", 0.2 if tile else 0.11, 0.1)
    on.sound(tile.kind if tile else "hop")


def _show_cost(on: ClipContext, cell: Cell) -> None:
    """The dice hang over the pad, so that a watcher sees why the jump goes there."""
    rect, dice = on.ramp.cell_rect(cell), on.paid
    on.effects.add(
        0.9, lambda canvas, t: face_row(canvas, dice, (rect.centerx, rect.top - 8 - 26 * ease_out(t)), 30, 200)
    )


def _trail(on: ClipContext, figure: Figure) -> Clip:
    for _ in range(8):
        on.effects.puff(figure.point(0, -0.05), figure.size * 0.5)
        yield Tween(0.07)


def _flail(figure: Figure, seconds: float) -> Clip:
    figure.pose = "fall"
    yield Tween(seconds, lambda t: setattr(figure, "angle", 14 * math.sin(t * math.tau) * (t < 1)))


def _drop(figure: Figure, end: Vector2, end_size: float) -> Clip:
    """The shadow waits where the fall will end."""
    start, size = figure.foot, figure.size
    figure.pose = "fall"

    def step(t: float) -> None:
        at = start.lerp(end, t * t)
        figure.foot, figure.lift = Vector2(at.x, end.y), end.y - at.y
        figure.size, figure.angle = lerp(size, end_size, t * t), 16 * math.sin(t * 12) * (1 - t)

    yield Tween(0.25 + math.sqrt(start.distance_to(end)) / 42, step)


def _thud(on: ClipContext, figure: Figure) -> Clip:
    on.sound("thud")
    on.effects.dust(figure.foot, figure.size * 1.4)
    yield from squash(figure, "land", 0.26, 0.22)
