"""Strips slide sideways, or lift out and fly to the top. Whoever stands on one rides along."""

from pygame import Vector2
from pygame.math import lerp, smoothstep

from game.rules.doodle.events import Removed, Shifted
from game.rules.moves import LEFT
from game.ui.doodle import lines
from game.ui.doodle.captions import Caption
from game.ui.doodle.clips.context import ClipContext
from game.ui.doodle.pictograms import DieFace, Icon
from game.ui.doodle.shown import Slat
from game.ui.kit.motion.timeline import Clip, Tween, arc

_RIDER_LEAN = 12
_PULLED_OUT = Vector2(36, -30)


def shifted(on: ClipContext, event: Shifted) -> Clip:
    ramp = on.shown.ramp
    slat = ramp.slats[event.row - 1]
    dragged = slat.dragged
    riders = [doodler for doodler in ramp.doodlers if doodler.place and doodler.place[0] == event.row]

    def step(t: float) -> None:
        ramp.drag(on.ramp, event.row, lerp(dragged, event.step, smoothstep(0, 1, t)))
        for rider in riders:
            rider.figure.angle = _RIDER_LEAN * event.step * arc(t)

    arrow = Icon("icons/slide-left" if event.step == LEFT else "icons/slide-right")
    on.tell(Caption((on.likeness(event.seat),), lines.slides(on.name(event.seat)), (arrow,)), lines.SLID)
    on.sound("slide")
    yield Tween(0.42, step)
    slat.offset += event.step
    slat.dragged = 0
    for rider in riders:
        assert rider.place
        rider.place = (event.row, rider.place[1] + event.step)


def removed(on: ClipContext, event: Removed) -> Clip:
    slats = on.shown.ramp.slats
    slat = slats[event.row - 1]
    above = slats[event.row :]
    offset = slat.offset
    riders = {rider: rider.place for rider in on.shown.ramp.doodlers if rider.place and rider.place[0] > event.row}

    def step(t: float) -> None:
        share = smoothstep(0, 1, t)
        slat.row = lerp(event.row, len(slats), share)
        slat.offset = offset * (1 - share)
        slat.pulled = _PULLED_OUT * (1 + 0.5 * arc(share))
        for row, other in enumerate(above, event.row + 1):
            other.row = row - share
        for rider, (row, column) in riders.items():
            rider.figure.foot, rider.figure.size = on.ramp.standing(row - share, column)
            rider.place = (round(row - share), column)

    on.tell(
        Caption((on.likeness(event.seat),), lines.removes(on.name(event.seat)), (DieFace("remove"),)), lines.REMOVED
    )
    on.sound("lift")
    yield from _pull(slat, _PULLED_OUT, 0.16)
    on.sound("slide")
    yield Tween(0.6, step)
    slats.remove(slat)
    slats.append(slat)
    yield from _pull(slat, Vector2(), 0.14)
    on.sound("land")


def _pull(slat: Slat, to: Vector2, seconds: float) -> Clip:
    start = slat.pulled

    def step(t: float) -> None:
        slat.pulled = start.lerp(to, smoothstep(0, 1, t))

    yield Tween(seconds, step)
