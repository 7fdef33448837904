"""The die's throw, its way to the next player, and the win."""

from pygame import Vector2
from pygame.math import lerp, smoothstep

from game.rules.events import Rolled, Stopped, TurnBegan, Won
from game.ui.kit.motion.timeline import Attention, Clip, Tween, Until, arc, ease_out
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import spoken
from game.ui.play.characters import wins, your_turn
from game.ui.play.dice.die import Die
from game.ui.play.dice.throw import toss
from game.ui.quack.clips import frogs
from game.ui.quack.clips.context import ClipContext
from game.ui.quack.frog import hop
from game.ui.quack.lines import COLOUR_NAMES
from game.ui.quack.shown import brow_of

_PICKING_UP = 0.15
_LOOKING = 0.14
"""The die lies still for so long before any frog moves."""
_PASSING = 0.4
_LISTENING = 2.6
_HAND = Vector2(46, 30)
"""From the middle of a portrait."""


def rolled(on: ClipContext, event: Rolled) -> Clip:
    shown = on.shown
    place = on.layout.places[event.seat]
    colour = str(event.dice[0])
    hand = place.portrait + _HAND
    shown.lit = []
    if not on.effects.calm:
        on.sound("shake")
        yield from _carry(shown.die, hand, _PICKING_UP, height=20)
    yield from toss(shown.die, colour, hand, place.die, on.flourish, on.sound, on.effects.calm)
    on.feedback.voice.interrupt(COLOUR_NAMES[colour])
    yield Tween(_LOOKING)
    yield Until(lambda: not shown.leaping)


def _carry(die: Die, end: Vector2, seconds: float, height: float) -> Clip:
    start = die.at

    def step(t: float) -> None:
        die.at = start.lerp(end, smoothstep(0, 1, t))
        die.lift = height * arc(t)

    yield Tween(seconds, step)


def stopped(on: ClipContext, event: Stopped) -> Clip:
    at = on.layout.places[event.seat].stop.center

    def paint(canvas: Canvas, t: float) -> None:
        canvas.put(canvas.art("icons/stop", 120), at, zoom=min(1, 3 * arc(t)))

    on.effects.add(0.9, paint)
    yield Tween(0.15)


def turn_began(on: ClipContext, event: TurnBegan) -> Clip:
    shown = on.shown
    place = on.layout.places[event.seat]
    shown.turn = event.seat
    on.lucky_rolls = 0
    on.feedback.voice.say(your_turn(on.roles[event.seat].character.name))
    if shown.die.at != place.die:
        on.sound("toy/whoosh")
        yield from _carry(shown.die, place.die, _PASSING, height=shown.die.at.distance_to(place.die) * 0.2)
    shown.lit = []
    on.sound("turn")
    on.aside(frogs.feel(shown.banks[event.seat], "win", seconds=0.2))


def explain_first_round(on: ClipContext) -> Clip:
    on.feedback.tell(spoken("In the first round, everyone rolls just once."), "props/owl")
    yield Attention(_LISTENING)


def won(on: ClipContext, event: Won) -> Clip:
    shown = on.shown
    brow = brow_of(on.layout.places[event.seat])

    def lower_crown(t: float) -> None:
        shown.crown = Vector2(brow.x, lerp(-40, brow.y, ease_out(t)))

    yield Until(lambda: not shown.leaping)
    shown.winner = event.seat
    shown.lit = []
    on.sound("fanfare")
    on.feedback.voice.interrupt(wins(on.roles[event.seat].character.name))
    on.effects.confetti(on.layout.whole)
    on.aside(_wave(on))
    yield Tween(0.9, lower_crown)
    on.effects.sparkle(brow, 110)
    yield Tween(1.4)


def _wave(on: ClipContext) -> Clip:
    """Every frog jumps for joy, from left to right."""
    everyone = [*on.shown.sitting.values(), *(frog for bank in on.shown.banks for frog in bank.frogs)]
    for frog in sorted(everyone, key=lambda frog: frog.foot.x):
        frog.begin(hop(frog, height=0.6))
        yield Tween(1.5 / len(everyone))
