"""A frog's way from one place to another, and how the pond answers."""

import math

from pygame import Vector2

from game.ui.kit.motion.figure import leap, squash
from game.ui.kit.motion.timeline import Clip, Together, Tween, arc
from game.ui.kit.paint.canvas import Canvas
from game.ui.quack.clips.context import ClipContext
from game.ui.quack.frog import Frog, croak
from game.ui.quack.layout import Seat
from game.ui.quack.shown import Bank, seat_on

_CROUCH_SECONDS = 0.07
_LEAP_SECONDS = 0.5
_NEAR = 110
"""A frog that has been carried so close is only set down."""
_SOMERSAULTS = 0.2
"""The share of long leaps that are one."""


def onto_lily(on: ClipContext, frog: Frog, index: int) -> Clip:
    lily = on.layout.lilies[index]
    yield from _fly(on, frog, seat_on(lily))
    on.shown.leaping.remove(frog)
    on.shown.sitting[index] = frog
    frog.begin(croak(frog))
    on.sound(f"croak-{lily.colour}")
    on.aside(bob(on, index))


def home(on: ClipContext, frog: Frog, bank: Bank) -> Clip:
    bank.coming += 1
    yield from _fly(on, frog, bank.seat(bank.count - 1))
    on.shown.leaping.remove(frog)
    bank.coming -= 1
    bank.frogs.append(frog)
    frog.begin(squash(frog, "crouch", 0.12))
    on.sound("plop")


def dive(on: ClipContext, frog: Frog) -> Clip:
    hole = on.layout.hole
    size = hole.frog_size * 0.85

    def sink(t: float) -> None:
        frog.size = size * (1 - t)

    yield from _fly(on, frog, Seat(hole.at, size), head_first=True)
    on.sound("splash")
    on.effects.splash(hole.at, hole.width * 1.1)
    frog.shadowed = False
    yield Tween(0.16, sink)
    on.shown.leaping.remove(frog)


def _fly(on: ClipContext, frog: Frog, end: Seat, head_first: bool = False) -> Clip:
    if frog not in on.shown.leaping:
        on.shown.leaping.append(frog)
    frog.begin()
    frog.drawn_at = on.layout.hole.frog_size
    distance = frog.foot.distance_to(end.foot)
    if distance < _NEAR:
        yield from leap(frog, end.foot, end.size, height=16, seconds=0.18, pose="dive" if head_first else "leap")
    else:
        somersault = not on.effects.calm and on.flourish.random() < _SOMERSAULTS
        height = 70 + distance * (0.26 if somersault else 0.16)
        yield from squash(frog, "crouch", _CROUCH_SECONDS, depth=0.1)
        on.sound("leap")
        frog.flip = end.foot.x < frog.foot.x
        flight = leap(frog, end.foot, end.size, height, _LEAP_SECONDS, "leap")
        yield Together(flight, _in_the_air(frog, somersault, head_first))
    frog.foot = end.foot
    frog.size = end.size
    if not head_first:
        frog.drawn_at = end.size


def _in_the_air(frog: Frog, somersault: bool, head_first: bool) -> Clip:
    forwards = 1 if frog.flip else -1

    def step(t: float) -> None:
        if somersault:
            frog.angle = forwards * 360 * t % 360
        if head_first and t > 0.55:
            frog.pose = "dive"

    yield Tween(_LEAP_SECONDS, step)


def bob(on: ClipContext, index: int) -> Clip:
    """A lily dips, and swings back to rest."""
    lily = on.layout.lilies[index]

    def step(t: float) -> None:
        on.shown.dips[index] = lily.width * 0.09 * math.sin(t * 3 * math.pi) * (1 - t)

    on.effects.rings(lily.at + (0, lily.width * 0.06), lily.width * 1.3)
    yield Tween(0.7, step)
    on.shown.dips.pop(index, None)


def feel(bank: Bank, mood: str, seconds: float) -> Clip:
    """The player's portrait hops, and shows a feeling for a while."""

    def step(t: float) -> None:
        bank.bounce = 22 * arc(t)

    bank.mood = mood
    yield Tween(0.3, step)
    yield Tween(seconds)
    bank.mood = "idle"


def show_note(on: ClipContext, at: Vector2) -> None:
    def paint(canvas: Canvas, t: float) -> None:
        canvas.put(canvas.art("icons/music", 40), at + (14 * t, -60 * t), alpha=2 - 2 * t)

    on.effects.add(0.8, paint)
