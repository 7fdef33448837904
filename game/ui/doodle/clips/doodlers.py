"""Doodlers jump, bump and shoot."""

from game.rules.doodle.events import Bumped, Hopped, Shot
from game.rules.doodle.tiles import Tile
from game.rules.moves import Cell
from game.ui.doodle import lines
from game.ui.doodle.captions import Caption
from game.ui.doodle.clips import dice
from game.ui.doodle.clips.context import ClipContext
from game.ui.doodle.marks import sights
from game.ui.doodle.pictograms import Icon, Pictogram
from game.ui.doodle.tiles import picture
from game.ui.kit.motion.figure import Figure, leap, squash
from game.ui.kit.motion.timeline import Clip, Together, Tween, ease_out
from game.ui.kit.paint.canvas import Canvas

_JUMP_SECONDS = 0.34
_FLIGHT_SECONDS = 0.5
_JUMP_HEIGHT = 34
_FLIGHT_HEIGHT = 64
_PUFFS = 7


def hopped(on: ClipContext, event: Hopped) -> Clip:
    doodler = on.doodler(event.seat)
    figure = doodler.figure
    end, size = on.stand(event.end, event.seat)
    yield from _take_off(on, event.seat, event.tile, event.end)
    doodler.place = None
    for_the_distance = figure.foot.distance_to(end) * 0.16
    if event.tile:
        flight = leap(figure, end, size, _FLIGHT_HEIGHT + for_the_distance, _FLIGHT_SECONDS, "jump")
        yield Together(flight, _smoke(on, figure))
    else:
        jump = leap(figure, end, size, _JUMP_HEIGHT + for_the_distance, _JUMP_SECONDS, "jump")
        yield Together(jump, dice.put_aside(on))
    doodler.place = event.end
    doodler.riding = None
    on.sound("land")
    on.effects.dust(end, size)
    yield from squash(figure, "land", 0.08, 0.1)


def bumped(on: ClipContext, event: Bumped) -> Clip:
    doodler = on.doodler(event.seat)
    figure = doodler.figure
    foe = on.ramp.centre(*event.foe)
    height = max(16, figure.point(0, 0.6).y - foe.y)

    def rise(t: float) -> None:
        figure.lift = height * ease_out(t)

    def sink(t: float) -> None:
        figure.lift = height * (1 - t * t)

    yield from _take_off(on, event.seat, event.tile, event.foe)
    dice.close_roll(on)
    figure.pose = "jump"
    yield Tween(0.2, rise)
    doodler.riding = None
    figure.pose = "pushed"
    on.sound("bump")
    on.effects.sparkle(foe + (0, 20), 60)
    on.tell(Caption((on.likeness(event.seat, "pushed"),), lines.BUMPED, _foe_at(on, event.foe)), lines.BUMPED)
    yield Together(iter([Tween(0.3, sink)]), dice.put_aside(on))
    yield from squash(figure, "pushed", 0.3)


def shot(on: ClipContext, event: Shot) -> Clip:
    figure = on.doodler(event.seat).figure
    foe = on.ramp.centre(*event.foe)
    start = figure.point(0, 0.8)

    def star(canvas: Canvas, t: float) -> None:
        for behind in (3, 2, 1, 0):
            at = start.lerp(foe, max(0, t - behind * 0.09))
            canvas.put(canvas.art("props/star", 48), at, zoom=1 - behind * 0.22, angle=400 * t)

    on.effects.add(0.55, lambda canvas, t: sights(canvas, foe, 60))
    on.tell(
        Caption((on.likeness(event.seat, "win"),), lines.shoots(on.name(event.seat)), _foe_at(on, event.foe)),
        lines.SHOT,
    )
    yield Together(dice.pay(on, event.foe), squash(figure, "crouch", 0.2, 0.1))
    on.sound("shot")
    on.effects.add(0.3, star)
    yield Together(squash(figure, "win", 0.3, -0.1), dice.put_aside(on))
    on.effects.puff(foe, 90)


def _foe_at(on: ClipContext, cell: Cell) -> tuple[Pictogram, ...]:
    foe = on.shown.ramp.tile_at(cell)
    return (Icon(picture(foe)),) if foe else ()


def _take_off(on: ClipContext, seat: int, tile: Tile | None, towards: Cell) -> Clip:
    crouch = squash(on.doodler(seat).figure, "crouch", 0.2, 0.12)
    if tile:
        yield from crouch
    else:
        yield Together(crouch, dice.pay(on, towards))
    on.sound(tile.kind if tile else "hop")


def _smoke(on: ClipContext, figure: Figure) -> Clip:
    for _ in range(_PUFFS):
        on.effects.puff(figure.point(0, -0.05), figure.size * 0.5)
        yield Tween(_FLIGHT_SECONDS / _PUFFS)
