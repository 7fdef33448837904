"""A frog of the pond: how it is drawn, with its hat, and the little things that it does by itself."""

from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pygame import Surface, Vector2
from pygame.math import clamp

from game.ui.kit.motion.figure import FEET, Figure, squash
from game.ui.kit.motion.timeline import Clip, Timeline, Tween, arc
from game.ui.kit.paint.canvas import Canvas
from game.ui.quack.layout import Seat

# These are shares of a frog's size.
HEADROOM = 0.2
"""Above and below its picture, for a hat."""
_HAT_WIDTH = 0.46

_SHUFFLE_SPEED = 1100
"""In layout units a second."""
_HOPPING_FROM = 60
"""A frog that is further from its seat hops there, and a nearer one slides."""


class _HatPlace(NamedTuple):
    middle: tuple[float, float]
    angle: float = 0


_UPRIGHT_HAT = _HatPlace((0.5, 0.085))
_HAT_PLACES = {
    "croak": _HatPlace((0.5, 0.05)),
    "crouch": _HatPlace((0.5, 0.245)),
    "leap": _HatPlace((0.83, 0.14), -42),
    "dive": _HatPlace((0.55, 0.99), -174),
    "no": _HatPlace((0.61, 0.09), -9),
}


@dataclass(eq=False)
class Frog(Figure):
    hat: str = ""
    fidget: Timeline = field(default_factory=Timeline)
    """What it does where it sits, beside the game's clips."""
    lingers: bool = False
    """It stays where it is until its fidget is over."""

    @classmethod
    def at(cls, seat: Seat, hat: str = "") -> "Frog":
        return cls("frog", seat.foot, seat.size, drawn_at=seat.size, hat=hat)

    def begin(self, *clips: Clip) -> None:
        """Drops its fidget for another, or for none."""
        self.fidget = Timeline(*clips)
        self.lingers = False
        self.pose = "idle"
        self.lift = 0
        self.stretch = 1
        self.angle = 0
        self.flip = False

    def live(self, seconds: float, seat: Seat) -> None:
        """Fidgets, and makes its way to its seat."""
        self.fidget.advance(seconds)
        if (self.lingers and self.fidget.busy) or Seat(self.foot, self.size) == seat:
            return
        step = _SHUFFLE_SPEED * seconds
        growth = step / 4
        self.foot = self.foot.move_towards(seat.foot, step)
        self.size += clamp(seat.size - self.size, -growth, growth)
        self.drawn_at = seat.size
        if not self.fidget.busy:
            distance = self.foot.distance_to(seat.foot)
            self.pose = "leap" if distance > _HOPPING_FROM else "idle"
            self.flip = distance > _HOPPING_FROM and seat.foot.x < self.foot.x
            self.lift = min(distance, _HOPPING_FROM) / 2

    def draw(self, canvas: Canvas, phase: float = 0, sunk: float = 0) -> None:
        """`phase` keeps neighbours from blinking in step. `sunk` is how far its lily is down."""
        pose = self.pose
        if pose == "idle" and canvas.now_and_then(every=5.3, lasting=0.14, phase=phase):
            pose = "blink"
        zoom = self.size / self.drawn_at
        canvas.put(
            image_of(canvas, pose, self.drawn_at, self.hat),
            self.foot + (0, sunk - self.lift),
            anchor=(0.5, (HEADROOM + FEET[1]) / (1 + 2 * HEADROOM)),
            zoom=(zoom / self.stretch**0.7, zoom * self.stretch),
            angle=self.angle,
            flip=self.flip,
        )


def image_of(canvas: Canvas, pose: str, size: float, hat: str) -> Surface:
    return canvas.stamp(("frog", pose, hat), (size, size * (1 + 2 * HEADROOM)), partial(_paint, pose, hat))


def _paint(pose: str, hat: str, sheet: Canvas) -> None:
    size = sheet.rect.w
    sheet.sprite(f"frog/{pose}", sheet.rect.center, size)
    if hat:
        place = _HAT_PLACES.get(pose, _UPRIGHT_HAT)
        at = (Vector2(place.middle) + (0, HEADROOM)) * size
        sheet.put(sheet.art(f"pond/hats/{hat}", size * _HAT_WIDTH), at, angle=place.angle)


def croak(frog: Frog, seconds: float = 0.3) -> Clip:
    return squash(frog, "croak", seconds, depth=-0.12)


def hop(frog: Frog, height: float, somersault: bool = False) -> Clip:
    """On the spot. The height is in its own sizes."""

    def step(t: float) -> None:
        frog.lift = frog.size * height * arc(t)
        if somersault:
            frog.angle = 360 * t % 360

    frog.pose = "leap"
    yield Tween(0.5 if somersault else 0.34, step)
    yield from squash(frog, "crouch", 0.1)


def shake_head(frog: Frog, die: Vector2) -> Clip:
    """No, not there. Then it looks at the die."""
    frog.pose = "no"
    for turned in (False, True, False, True):
        frog.flip = turned
        yield Tween(0.17)
    frog.pose = "look"
    frog.flip = die.x < frog.foot.x
    yield Tween(0.8)
    frog.pose = "idle"
    frog.flip = False
