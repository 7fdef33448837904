"""Strips slide sideways, or lift out and fly to the top. Whoever stands on one rides along."""

from pygame import Vector2

from game.rules.doodle.events import Removed, Shifted
from game.ui.doodle.clips.context import ClipContext
from game.ui.kit.motion.timeline import Clip, Tween, arc, lerp, smooth


def shifted(on: ClipContext, event: Shifted) -> Clip:
    slat = on.picture.board.slats[event.row - 1]
    offset = slat.offset
    riders = [
        (rider, rider.place) for rider in on.picture.board.doodlers if rider.place and rider.place[0] == event.row
    ]
    on.sound("slide")

    def step(t: float) -> None:
        slat.offset = offset + event.step * smooth(t)
        for rider, (row, column) in riders:
            rider.figure.foot, _ = on.ramp.standing(row, column + event.step * smooth(t))
            rider.figure.angle = 12 * event.step * arc(t)
            rider.place = (row, column + event.step * round(smooth(t)))

    yield Tween(0.55, step)


def removed(on: ClipContext, event: Removed) -> Clip:
    slats = on.picture.board.slats
    slat, above, top = slats[event.row - 1], slats[event.row :], len(slats)
    offset, out = slat.offset, Vector2(on.ramp.cell * 0.45, -30)
    riders = [(rider, rider.place) for rider in on.picture.board.doodlers if rider.place and rider.place[0] > event.row]
    on.sound("lift")
    yield Tween(0.25, lambda t: setattr(slat, "pulled", out * smooth(t)))
    on.sound("slide")

    def step(t: float) -> None:
        t = smooth(t)
        slat.row, slat.offset, slat.pulled = lerp(event.row, top, t), offset * (1 - t), out * (1 + 0.5 * arc(t))
        for row, other in enumerate(above, event.row + 1):
            other.row = row - t
        for rider, (row, column) in riders:
            rider.figure.foot, rider.figure.size = on.ramp.standing(row - t, column)
            rider.place = (round(row - t), column)

    yield Tween(0.75, step)
    slats.remove(slat)
    slats.append(slat)
    yield Tween(0.2, lambda t: setattr(slat, "pulled", out * (1 - smooth(t))))
    on.sound("land")
