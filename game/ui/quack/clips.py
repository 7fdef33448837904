"""A clip for everything that happens on the pond."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from pygame import FRect, Vector2

from game.rules.events import Event, Rolled, Stopped, TurnBegan, Won
from game.rules.quack.events import Cleared, Dived, Placed, TookBack
from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.effects import Effects
from game.ui.kit.motion.figure import Figure, leap, squash
from game.ui.kit.motion.timeline import Clip, Together, Tween, arc, ease_out, lerp, pause, smooth
from game.ui.kit.paint.canvas import Canvas
from game.ui.play.characters import Role, wins, your_turn
from game.ui.play.dice.tumble import tumble
from game.ui.play.portraits import portrait
from game.ui.quack.layout import Layout, room_for
from game.ui.quack.lines import COLOUR_NAMES, frogs_left
from game.ui.quack.shown import Picture

_SCALE = ("green", "brown", "purple", "red", "orange", "yellow", "pink", "white")
"""The colours by the pitch of their croak, rising."""
_LEAP = 0.5
_STAGGER = 0.13


@dataclass
class Clips:
    picture: Picture
    layout: Layout
    roles: Sequence[Role]
    frogs_at_start: int
    effects: Effects
    feedback: Feedback
    whole: FRect
    _flourish: Random = field(default_factory=lambda: Random(1))

    def of(self, event: Event) -> Clip:
        match event:
            case Rolled():
                return self.rolled(str(event.dice[0]))
            case Placed():
                return self.placed(event)
            case Dived():
                return self.dived(event.seat)
            case TookBack():
                return self.took_back(event)
            case Cleared():
                return self.cleared(event)
            case Stopped():
                return self.stopped(event.seat)
            case TurnBegan():
                return self.turn_began(event.seat)
            case Won():
                return self.won(event.seat)
        raise NotImplementedError(event)

    def draw_lots(self, first: int) -> Clip:
        """The light goes round, slowly enough not to flash, and stops at the first player."""
        self.picture.drawing_lots = True
        for step in range(-4, 0):
            self.picture.turn = (first + step) % len(self.roles)
            self.feedback.speaker.play("click")
            yield Tween(0.36)
        self.picture.drawing_lots = False

    def rolled(self, colour: str) -> Clip:
        self.picture.called = ""
        self.feedback.speaker.play("dice")
        yield from tumble(self.picture.die, colour, self._flourish, self.effects.calm)
        self.picture.called = colour
        self.picture.unlucky = any(index in self.picture.sitting for index in self.layout.lilies_of(colour))
        self.feedback.voice.interrupt(COLOUR_NAMES[colour])
        yield Tween(0.1)

    def placed(self, event: Placed) -> Clip:
        lilies = self.layout.lilies_of(event.colour)[: event.frogs]
        yield Together(*(self._onto_lily(event.seat, index) for index in lilies), stagger=_STAGGER)
        yield from self._count(event.seat)

    def dived(self, seat: int) -> Clip:
        yield from self._dive(self.picture.banks[seat].pop())
        yield from self._count(seat)

    def took_back(self, event: TookBack) -> Clip:
        lilies, bank = self.layout.lilies_of(event.colour), self.picture.banks[event.seat]
        count = len(bank) + len(lilies)
        self.feedback.speaker.play("back")
        self._sigh(event.seat)
        yield from self._line_up(event.seat, count)
        seats = (self.layout.banks[event.seat].seat(at, self._room(count)) for at in range(len(bank), count))
        leaps = (self._home(bank, index, *seat) for index, seat in zip(lilies, seats, strict=True))
        yield Together(*leaps, stagger=_STAGGER)
        yield from self._count(event.seat)

    def cleared(self, event: Cleared) -> Clip:
        def dive(index: int) -> Clip:
            yield from self._dive(self.picture.sitting.pop(index))

        self._sigh(event.seat)
        yield Together(*map(dive, self.layout.lilies_of(event.colour)), stagger=_STAGGER)

    def stopped(self, seat: int) -> Clip:
        at = self.layout.banks[seat].rect.center
        self.effects.add(0.7, lambda canvas, t: canvas.put(canvas.art("icons/stop", 120), at, zoom=min(1, 3 * arc(t))))
        yield Tween(0.35)

    def turn_began(self, seat: int) -> Clip:
        self.picture.turn, self.picture.called = seat, ""
        self.feedback.speaker.play("turn")
        self.feedback.voice.say(your_turn(self.roles[seat].character.name))
        self.effects.sparkle(self.layout.banks[seat].portrait, 90)
        yield Tween(0.15)

    def won(self, seat: int) -> Clip:
        picture, head = self.picture, self.layout.banks[seat].portrait - (0, 30)
        picture.winner, picture.called = seat, ""
        self.feedback.speaker.play("fanfare")
        self.feedback.voice.interrupt(wins(self.roles[seat].character.name))
        self.effects.confetti(self.whole)
        yield Tween(0.9, lambda t: setattr(picture, "crown", Vector2(head.x, lerp(-40, head.y, ease_out(t)))))
        self.effects.sparkle(head, 110)
        yield Tween(0.9)
        yield from self._concert()
        yield Tween(0.5)

    def _concert(self) -> Clip:
        """Up the scale and down again."""
        lilies, sitting = self.layout.lilies, self.picture.sitting
        rising = [colour for colour in _SCALE if any(lilies[index].colour == colour for index in sitting)]
        for colour in rising + rising[-2::-1]:
            self.feedback.speaker.play(f"croak-{colour}")
            singers = [index for index in sitting if lilies[index].colour == colour]
            for index in singers:
                self._note(sitting[index].point(0.3, 0.9))
            yield Together(*(squash(sitting[index], "croak", 0.27, -0.12) for index in singers))

    def _sigh(self, seat: int) -> None:
        role, at = self.roles[seat], self.layout.banks[seat].portrait

        def paint(canvas: Canvas, t: float) -> None:
            swell = min(1, 4 * arc(t))
            portrait(canvas, role, at - (0, 16 * swell), 132, "oops", zoom=0.6 + 0.4 * swell)

        self.effects.add(1.7, paint)

    def _note(self, at: Vector2) -> None:
        self.effects.add(
            0.8, lambda canvas, t: canvas.put(canvas.art("icons/music", 44), at - (0, 60 * t), alpha=2 - 2 * t)
        )

    def _onto_lily(self, seat: int, index: int) -> Clip:
        frog, lily = self.picture.banks[seat].pop(), self.layout.lilies[index]
        yield from self._fly(frog, lily.at, lily.frog_size)
        self.picture.leaping.remove(frog)
        self.picture.sitting[index] = frog
        self.feedback.speaker.play(f"croak-{lily.colour}")
        self.effects.rings(lily.at + (0, lily.width * 0.06), lily.width * 1.35)
        yield from squash(frog, "croak", 0.2)

    def _home(self, bank: list[Figure], index: int, foot: Vector2, size: float) -> Clip:
        frog = self.picture.sitting.pop(index)
        yield from self._fly(frog, foot, size)
        self.picture.leaping.remove(frog)
        bank.append(frog)
        self.feedback.speaker.play("plop")
        yield from squash(frog, "crouch", 0.12)

    def _dive(self, frog: Figure) -> Clip:
        hole = self.layout.hole

        def turn_over() -> Clip:
            yield from pause(0.1 + _LEAP / 2)
            frog.pose = "dive"

        yield Together(self._fly(frog, hole.at, hole.frog_size * 0.85, "dive"), turn_over())
        self.feedback.speaker.play("splash")
        self.effects.splash(hole.at, hole.width * 1.1)
        frog.shadowed, size = False, frog.size
        yield Tween(0.18, lambda t: setattr(frog, "size", size * (1 - t)))
        self.picture.leaping.remove(frog)

    def _fly(self, frog: Figure, end: Vector2, size: float, last_pose: str = "idle") -> Clip:
        self.picture.leaping.append(frog)
        frog.drawn_at = self.layout.hole.frog_size
        yield from squash(frog, "crouch", 0.1, 0.1)
        self.feedback.speaker.play("leap")
        frog.flip = end.x < frog.foot.x
        yield from leap(frog, end, size, 70 + frog.foot.distance_to(end) * 0.16, _LEAP, "leap")
        frog.pose, frog.flip = last_pose, False
        if last_pose == "idle":
            frog.drawn_at = size

    def _count(self, seat: int) -> Clip:
        count = len(self.picture.banks[seat])
        if count:
            self.feedback.voice.say(frogs_left(count))
        yield from self._line_up(seat, count)

    def _room(self, count: int) -> int:
        return room_for(count, self.frogs_at_start)

    def _line_up(self, seat: int, count: int) -> Clip:
        """The frogs on a bank shuffle along, if it needs more room or less."""

        def glide(frog: Figure, start: Vector2, size: float, end: Vector2, t: float) -> None:
            frog.foot, frog.size = start.lerp(end, smooth(t)), lerp(size, frog.drawn_at, t)

        glides: list[Clip] = []
        for index, frog in enumerate(self.picture.banks[seat]):
            end, frog.drawn_at = self.layout.banks[seat].seat(index, self._room(count))
            if end != frog.foot or frog.size != frog.drawn_at:
                glides.append(iter([Tween(0.16, partial(glide, frog, frog.foot, frog.size, end))]))
        yield Together(*glides)
