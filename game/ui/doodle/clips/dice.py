"""Dice are thrown, fly to the pad that they pay for, and are put aside."""

from pygame import FRect, Vector2
from pygame.math import lerp, smoothstep

from game.match import HUMAN
from game.rules.doodle.dice import VALUE
from game.rules.doodle.events import Spent
from game.rules.events import Rolled
from game.rules.moves import Cell
from game.ui.doodle.clips.context import ClipContext
from game.ui.doodle.numbers import numbers_of
from game.ui.doodle.ramp import crown_rect
from game.ui.doodle.shown import STALE, unrolled_dice
from game.ui.doodle.sums import place_sum
from game.ui.kit.motion.timeline import Clip, Together, Tween, arc
from game.ui.kit.paint.canvas import Canvas
from game.ui.play.dice.die import Die

_FLIGHT_SECONDS = 0.24
_SUM_SECONDS = 1.2
_FLIGHT_HEIGHT = 30


def rolled(on: ClipContext, event: Rolled) -> Clip:
    if on.roles[event.seat].kind == HUMAN:
        on.shown.tracks = False
    yield from on.thrower.throw(on.shown.unspent, event.dice, on.effects.calm)
    on.shown.roll_is_open = True


def spent(on: ClipContext, event: Spent) -> Clip:
    """Dice that count as numbers wait for the next clip, which knows the pad that they fly to."""
    shown = on.shown
    dice = []
    for face in event.dice:
        alike = [die for die in shown.unspent if die.face == face]
        die = next((die for die in alike if die in shown.lifted), alike[0])
        shown.spent.append(die)
        dice.append(die)
    shown.lifted = []
    close_roll(on)
    on.sound("spend")
    if event.dice[0] in VALUE:
        on.paying = dice
    else:
        yield Together(*(_fly(die, _spent_spot(on, die), on.layout.spent_zoom, 0.18) for die in dice))


def close_roll(on: ClipContext) -> None:
    on.shown.roll_is_open = False
    for die in on.shown.unspent:
        die.alpha = STALE


def pay(on: ClipContext, cell: Cell) -> Clip:
    """The dice fly to the pad, and stay there for a moment as a sum."""
    dice = on.paying
    pad = on.ramp.cell_rect(cell)
    foot, size = on.ramp.standing(*cell)
    keep_clear = [number.rect for number in numbers_of(on.ramp, on.shown.ramp)]
    keep_clear += [crown_rect(on.ramp), pad, FRect(0, 0, size * 0.6, size * 0.75).move_to(midbottom=foot)]
    room = on.layout.board.move_to(h=on.layout.speech.top - on.layout.board.top)
    paid = place_sum(tuple(die.face for die in dice), Vector2(pad.midtop), keep_clear, room, on.layout.speech)
    zoom = paid.size * 0.8 / on.layout.die_size
    yield Together(*(_fly(die, paid.spot(index), zoom, _FLIGHT_SECONDS) for index, die in enumerate(dice)))
    for die in dice:
        die.zoom = 0
    payer = on.shown.turn

    def draw_sum(canvas: Canvas, t: float) -> None:
        if on.shown.turn == payer:  # The next player would take it for their own.
            paid.draw(canvas, alpha=min(1, 6 * (1 - t)))

    on.effects.add(_SUM_SECONDS, draw_sum)


def put_aside(on: ClipContext) -> Clip:
    """The dice that have paid turn up on the tray's ledge."""
    dice = on.paying
    on.paying = []

    def grow(t: float) -> None:
        for die in dice:
            die.at = _spent_spot(on, die)
            die.zoom = on.layout.spent_zoom * t

    yield Tween(0.2, grow)


def hand_over(on: ClipContext, seat: int) -> Clip:
    """The next player gets all their dice, who may have more or fewer."""
    shown = on.shown
    fresh = unrolled_dice(on.dice_sets[seat], on.layout)
    shown.spent = []
    if len(fresh) != len(shown.dice):
        shown.dice = fresh
    close_roll(on)
    yield Together(*(_fly(die, home.at, 1, 0.2) for die, home in zip(shown.dice, fresh, strict=True)))


def vanish(die: Die) -> Clip:
    return _fly(die, die.at, 0, 0.2)


def _spent_spot(on: ClipContext, die: Die) -> Vector2:
    return on.layout.spent_spot(on.shown.spent.index(die))


def _fly(die: Die, end: Vector2, zoom: float, seconds: float) -> Clip:
    start = die.at
    start_zoom = die.zoom
    height = min(_FLIGHT_HEIGHT, start.distance_to(end) / 5)

    def step(t: float) -> None:
        die.at = start.lerp(end, smoothstep(0, 1, t))
        die.zoom = lerp(start_zoom, zoom, t * t)
        die.lift = height * arc(t)

    yield Tween(seconds, step)
