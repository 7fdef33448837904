"""The dice, the passing of the turn, and the win."""

from collections.abc import Sequence

from pygame import Vector2

from game.rules.doodle.dice import PIPS, leaders
from game.rules.doodle.events import Spent
from game.rules.events import Rolled, Stopped, TurnBegan, Won
from game.ui.doodle import lines
from game.ui.doodle.clips.context import ClipContext
from game.ui.doodle.shown import STALE
from game.ui.kit.motion.figure import leap, squash
from game.ui.kit.motion.timeline import Clip, Together, Tween, arc, lerp, smooth
from game.ui.kit.paint.canvas import Canvas
from game.ui.play.characters import wins, your_turn
from game.ui.play.dice.die import Die
from game.ui.play.dice.tumble import tumble
from game.ui.play.portraits import banner


def roll_for_start(on: ClipContext, rounds: Sequence[dict[int, int]]) -> Clip:
    picture = on.picture
    picture.turn = None
    on.feedback.tell(lines.WHO_STARTS, "icons/flag")
    for rolls in rounds:
        dice = {seat: Die(PIPS, 1, on.doodler(seat).figure.point(0, 1.35), 58) for seat in rolls}
        picture.starting_dice = list(dice.values())
        on.sound("dice")
        yield Together(*(tumble(dice[seat], pips, on.flourish, on.effects.calm) for seat, pips in rolls.items()))
        yield Tween(0.45)
        for seat in rolls.keys() - leaders(rolls):
            dice[seat].alpha = STALE
        yield Together(*(_cheer(on, seat, 30) for seat in leaders(rolls)))
        yield Tween(0.35)
    yield Together(*(_move_die(die, die.at, 0, 0.2) for die in picture.starting_dice))
    picture.starting_dice = []
    on.feedback.notices.clear()


def rolled(on: ClipContext, event: Rolled) -> Clip:
    on.sound("dice")
    dice = zip(on.picture.unspent, event.dice, strict=True)
    yield Together(*(tumble(die, face, on.flourish, on.effects.calm) for die, face in dice), stagger=0.012)


def spent(on: ClipContext, event: Spent) -> Clip:
    picture, moves = on.picture, []
    picked = on.picker.picked if on.picker else []
    for face in event.dice:
        die = max((die for die in picture.unspent if die.face == face), key=lambda die: die in picked)
        moves.append(_move_die(die, on.layout.spent[len(picture.spent)], on.layout.spent_zoom, 0.3))
        picture.spent.append(die)
    for die in picture.unspent:
        die.alpha = STALE
    on.paid = event.dice
    on.sound("spend")
    yield Together(*moves)


def stopped(on: ClipContext, event: Stopped) -> Clip:
    at = on.doodler(event.seat).figure.point(0.5, 0.9)
    on.effects.add(0.7, lambda canvas, t: canvas.put(canvas.art("icons/stop", 64), at, zoom=min(1, 2.5 * arc(t))))
    yield Tween(0.3)


def turn_began(on: ClipContext, event: TurnBegan) -> Clip:
    picture = on.picture
    picture.turn, picture.spent = event.seat, []
    on.sound("turn")
    on.feedback.voice.say(your_turn(on.roles[event.seat].character.name))
    on.effects.sparkle(on.layout.portrait(event.seat), 70)

    def announce(canvas: Canvas, t: float) -> None:
        if picture.turn == event.seat and not on.feedback.notices.current:
            banner(canvas, on.layout.board.move(0, -110 * max(0, 1 - 5 * arc(t)) - 8), on.roles[event.seat], won=False)

    yield Tween(0.04)  # The cards are painted anew in this frame, and the banner in the next.
    on.effects.add(2.4, announce)
    for die in picture.dice:
        die.alpha = STALE
    homes = zip(picture.dice, on.layout.dice, strict=True)
    back = (_move_die(die, Vector2(home.center), 1, 0.3) for die, home in homes if die.zoom != 1)
    yield Together(_cheer(on, event.seat, 16), *back)


def won(on: ClipContext, event: Won) -> Clip:
    board, figure = on.picture.board, on.doodler(event.seat).figure
    on.sound("fanfare")
    on.feedback.voice.interrupt(wins(on.roles[event.seat].character.name))
    on.effects.confetti(on.whole)
    board.crowned, start, head = event.seat, on.ramp.crown, figure.point(0, 0.72)
    yield Tween(0.7, lambda t: setattr(board, "crown", start.lerp(head, smooth(t)) - (0, 26 * arc(t))))
    board.crown = None
    on.effects.sparkle(head, 110)
    for _ in range(3):
        yield Together(*(_cheer(on, seat, 22) for seat in range(len(on.roles))), stagger=0.06)
    figure.pose = "win"
    yield Tween(0.6)


def _cheer(on: ClipContext, seat: int, height: float) -> Clip:
    figure = on.doodler(seat).figure
    yield from leap(figure, figure.foot, figure.size, height, 0.3, "win")
    yield from squash(figure, "idle", 0.08, 0.1)


def _move_die(die: Die, end: Vector2, zoom: float, seconds: float) -> Clip:
    start, old_zoom = die.at, die.zoom

    def step(t: float) -> None:
        die.at, die.zoom, die.lift = start.lerp(end, smooth(t)), lerp(old_zoom, zoom, t * t), 26 * arc(t)

    yield Tween(seconds, step)
