"""Who starts, the passing of the turn, and the end of the game."""

from collections.abc import Sequence

from pygame import Vector2
from pygame.math import smoothstep

from game.match import HUMAN
from game.rules.doodle.dice import PIPS, leaders
from game.rules.events import Lost, Stopped, TurnBegan, Won
from game.ui.doodle import lines
from game.ui.doodle.clips import dice
from game.ui.doodle.clips.context import ClipContext
from game.ui.doodle.shown import STALE
from game.ui.kit.motion.figure import leap, squash
from game.ui.kit.motion.timeline import Clip, Together, Tween, arc
from game.ui.play.characters import wins, your_turn
from game.ui.play.dice.die import Die
from game.ui.play.dice.throw import toss
from game.ui.play.puzzle import SOLVED

_STARTING_DIE = 54


def roll_for_start(on: ClipContext, rounds: Sequence[dict[int, int]]) -> Clip:
    """The tray is cleared for one die of each player. Its own dice come back with the first turn."""
    shown = on.shown
    shown.turn = None
    for die in shown.dice:
        die.zoom = 0
    on.feedback.tell(lines.WHO_STARTS, "icons/flag")
    for rolls in rounds:
        thrown = {seat: Die(PIPS, 1, Vector2(), _STARTING_DIE) for seat in rolls}
        shown.starting_dice = list(thrown.values())
        shown.starting_seats = list(rolls)
        yield Together(*(_toss_for_start(on, seat, thrown[seat], pips) for seat, pips in rolls.items()))
        yield Tween(0.45)
        for seat in rolls.keys() - leaders(rolls):
            thrown[seat].alpha = STALE
        for seat in leaders(rolls):
            on.effects.sparkle(thrown[seat].at, 70)
        yield Together(*(_cheer(on, seat, 30) for seat in leaders(rolls)))
        yield Tween(0.35)
    yield Together(*map(dice.vanish, shown.starting_dice))
    shown.starting_dice = []
    shown.starting_seats = []
    on.feedback.notices.clear()


def _toss_for_start(on: ClipContext, seat: int, die: Die, pips: int) -> Clip:
    _, end = on.layout.starting_spots(seat)
    return toss(die, pips, on.layout.portrait(seat), end, on.thrower.flourish, on.sound, on.effects.calm)


def stopped(on: ClipContext, event: Stopped) -> Clip:
    at = on.doodler(event.seat).figure.point(0.5, 0.9)
    on.effects.add(0.7, lambda canvas, t: canvas.put(canvas.art("icons/stop", 56), at, zoom=min(1, 2.5 * arc(t))))
    yield Tween(0.1)


def turn_began(on: ClipContext, event: TurnBegan) -> Clip:
    role = on.roles[event.seat]
    on.shown.turn = event.seat
    on.shown.tracks = True
    on.sound("turn")
    if role.kind == HUMAN:  # Between computers, the voice is needed for what they do.
        on.feedback.voice.say(your_turn(role.character.name))
    on.effects.sparkle(on.layout.portrait(event.seat), 70)
    yield Together(_cheer(on, event.seat, 16, seconds=0.2), dice.hand_over(on, event.seat))


def won(on: ClipContext, event: Won) -> Clip:
    ramp = on.shown.ramp
    figure = on.doodler(event.seat).figure
    head = figure.point(0, 0.72)

    def fly(t: float) -> None:
        ramp.crown = on.ramp.crown.lerp(head, smoothstep(0, 1, t)) - (0, 26 * arc(t))

    on.sound("fanfare")
    on.feedback.voice.interrupt(SOLVED if on.is_puzzle else wins(on.roles[event.seat].character.name))
    on.effects.confetti(on.whole)
    on.shown.tracks = False
    on.shown.caption_seconds = 0
    ramp.crowned = event.seat
    yield Tween(0.7, fly)
    ramp.crown = None
    on.effects.sparkle(head, 110)
    for _ in range(3):
        yield Together(*(_cheer(on, seat, 22) for seat in range(len(on.roles))), stagger=0.06)
    figure.pose = "win"
    yield Tween(0.6)


def lost(on: ClipContext, event: Lost) -> Clip:
    dice.close_roll(on)
    yield from squash(on.doodler(event.seat).figure, "crouch", 0.4, 0.1)


def _cheer(on: ClipContext, seat: int, height: float, seconds: float = 0.36) -> Clip:
    figure = on.doodler(seat).figure
    yield from leap(figure, figure.foot, figure.size, height, seconds * 0.8, "win")
    yield from squash(figure, "idle", seconds * 0.2, 0.1)
