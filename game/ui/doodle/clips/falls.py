"""Doodlers fall, are pushed, get swallowed, or are saved by a shield."""

import math

from pygame import Vector2
from pygame.math import lerp

from game.rules.doodle.events import Fell, Shielded, Swallowed
from game.ui.doodle import lines
from game.ui.doodle.captions import Caption, pads
from game.ui.doodle.clips.context import ClipContext
from game.ui.doodle.pictograms import Icon
from game.ui.kit import palette
from game.ui.kit.motion.figure import Figure, leap, squash
from game.ui.kit.motion.timeline import Clip, Tween, arc, ease_out
from game.ui.kit.paint.canvas import Canvas

_BELOW_THE_RAMP = -0.4
_EXIT_HEIGHT = 100
"""Of the little black hole that spits a Doodler out above the ground."""


def fell(on: ClipContext, event: Fell) -> Clip:
    doodler = on.doodler(event.seat)
    figure = doodler.figure
    if event.pushed:
        yield from _be_pushed(on, event.seat)
    else:
        yield from _lose_footing(on, event)
    if event.start is None:
        return
    doodler.place = None
    on.sound("fall")
    if below := event.black_hole or event.end:
        yield from _drop(figure, *on.stand(below, event.seat))
    else:
        ground = Vector2(on.ramp.point(event.start[1], _BELOW_THE_RAMP).x, on.ramp.ground_y)
        yield from _drop(figure, ground, on.ramp.ground_size)
    if event.black_hole:
        yield from swallowed(on, Swallowed(event.seat, event.black_hole))
        return
    doodler.place = event.end
    yield from _thud(on, figure)
    if event.end is None:
        home, size = on.stand(None, event.seat)
        yield from leap(figure, home, size, 26, max(0.25, figure.foot.distance_to(home) / 1400), "jump")
        figure.pose = "idle"
        figure.stretch = 1


def _be_pushed(on: ClipContext, seat: int) -> Clip:
    figure = on.doodler(seat).figure
    pusher = on.shown.turn
    assert pusher is not None
    words = lines.pushes(on.name(pusher), on.name(seat))
    on.tell(
        Caption((on.likeness(pusher, "win"), Icon("icons/push")), words, (on.likeness(seat, "pushed"),)), lines.PUSHED
    )
    on.sound("push")
    on.effects.sparkle(figure.point(0, 0.6), 60)
    yield from leap(figure, figure.foot + (figure.size * 0.45, 4), figure.size, 30, 0.26, "pushed")


def _lose_footing(on: ClipContext, event: Fell) -> Clip:
    """After a failed roll, the pads that it should have paid for are marked for a moment."""
    shown = on.shown
    faller = (on.likeness(event.seat, "fall"), Icon("icons/fall" if event.start else "icons/sad"))
    if shown.roll_is_open:
        shown.wanted = shown.ramp.safe_pads(event.seat)
    voice = lines.FELL if event.start else lines.NO_LUCK
    if shown.wanted:
        numbers = pads(map(shown.ramp.number_at, shown.wanted))
        on.tell(Caption(faller, lines.needed(on.name(event.seat)), numbers), voice)
    else:
        on.tell(Caption(faller, lines.falls(on.name(event.seat))), voice)
    if event.start is None:
        on.sound("nope")
    yield from _flail(on.doodler(event.seat).figure, 0.4)
    shown.wanted = []


def swallowed(on: ClipContext, event: Swallowed) -> Clip:
    doodler = on.doodler(event.seat)
    figure = doodler.figure
    hole = on.ramp.centre(*event.black_hole)
    start = figure.foot
    size = figure.size
    home, home_size = on.stand(None, event.seat)

    def whirl(t: float) -> None:
        figure.foot = start.lerp(hole, t)
        figure.size = size * (1 - t)
        figure.angle = 720 * t * t

    def open_exit(canvas: Canvas, t: float) -> None:
        canvas.put(canvas.art("tiles/black_hole", 70), home - (0, _EXIT_HEIGHT + 10), zoom=arc(t), angle=300 * t)

    def tumble_out(t: float) -> None:
        figure.size = home_size * ease_out(t)
        figure.lift = _EXIT_HEIGHT * (1 - t * t)
        figure.angle = 360 * (1 - t)

    doodler.place = None
    figure.pose = "fall"
    figure.shadowed = False
    on.sound("black_hole")
    on.tell(Caption((on.likeness(event.seat, "fall"),), lines.SWALLOWED, (Icon("tiles/black_hole"),)), lines.SWALLOWED)
    yield Tween(0.65, whirl)
    figure.foot = home
    on.effects.add(0.55, open_exit)
    yield Tween(0.15)
    figure.shadowed = True
    yield Tween(0.35, tumble_out)
    yield from _thud(on, figure)


def shielded(on: ClipContext, event: Shielded) -> Clip:
    doodler = on.doodler(event.seat)
    figure = doodler.figure
    middle = figure.point(0, 0.42)
    size = figure.size * 1.7

    def bubble(canvas: Canvas, t: float) -> None:
        zoom = min(1, 3 * arc(t))
        canvas.put(canvas.haze((size, size), palette.BLUE_LIGHT, 0.6, 0.75), middle, zoom=zoom)
        canvas.put(canvas.art("tiles/shield", 64), middle - (0, size * 0.45), zoom=zoom)

    yield from _flail(figure, 0.25)
    on.sound("shield")
    on.tell(Caption((on.likeness(event.seat, "win"),), lines.SHIELDED, (Icon("tiles/shield"),)), lines.SHIELDED)
    on.effects.add(0.9, bubble)
    doodler.riding = None
    yield from squash(figure, "win", 0.4, -0.08)


def _flail(figure: Figure, seconds: float) -> Clip:
    def step(t: float) -> None:
        figure.angle = 14 * math.sin(t * math.tau)

    figure.pose = "fall"
    yield Tween(seconds, step)
    figure.angle = 0
    figure.pose = "idle"


def _drop(figure: Figure, end: Vector2, end_size: float) -> Clip:
    """The shadow waits where the fall will end."""
    start = figure.foot
    size = figure.size

    def step(t: float) -> None:
        at = start.lerp(end, t * t)
        figure.foot = Vector2(at.x, end.y)
        figure.lift = end.y - at.y
        figure.size = lerp(size, end_size, t * t)
        figure.angle = 16 * math.sin(t * 12) * (1 - t)

    figure.pose = "fall"
    yield Tween(0.12 + math.sqrt(start.distance_to(end)) / 42, step)


def _thud(on: ClipContext, figure: Figure) -> Clip:
    on.sound("thud")
    on.effects.dust(figure.foot, figure.size * 1.4)
    yield from squash(figure, "land", 0.18, 0.22)
