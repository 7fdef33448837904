"""Dice are shaken and thrown, roll across the felt, and settle on the faces that the match has already decided."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from pygame import Vector2, Vector3
from pygame.math import smoothstep

from game.rules.moves import Face
from game.ui.kit.motion.timeline import Clip, Tween, arc, ease_out
from game.ui.play.dice.die import YAWS, Die
from game.ui.play.dice.rolling import ROOM, STEPS, Disc, Felt, Paths, push_apart, roll_out
from game.ui.play.dice.turning import turns_along

SHAKE_SECONDS = 0.2
ROLL_SECONDS = 0.62

_HELD_HEIGHT = 0.45
"""In edges."""
_HUDDLE = 0.6
"""How close dice come in the hand, as a share of their distance at rest."""
_FELTS_CROSSED = (1.5, 2.1)
_FAN = 24
"""Degrees by which a die may stray from the direction of the throw."""
_FIRST_LANDING = 0.16
_HOPS = ((_FIRST_LANDING, 0.42, 0.26), (0.42, 0.6, 0.09))
"""From when to when each hop lasts, as shares of the roll, and how many edges high it goes."""
_CALM_DEGREES = 100
_KNOCK_VARIANTS = 3


@dataclass
class Thrower:
    """Throws dice on one felt."""

    felt: Felt
    sound: Callable[[str], None]
    flourish: Random = field(default_factory=Random)
    """Varies how the dice roll, never what they show."""
    flick: Vector2 | None = None
    """The direction in which a hand has just let go of the dice. The next throw follows it, with no shake."""

    def hold(self, dice: Sequence[Die], hand: Vector2) -> None:
        """Draws the dice a little towards a hand that drags them. Called for each move of the hand, they rattle."""
        for die, spot in zip(dice, self._huddle(dice, hand), strict=True):
            die.at = die.at.lerp(spot, 0.5)
            die.lift = die.size * _HELD_HEIGHT
            die.spin = (die.spin + self.flourish.uniform(4, 16)) % 360

    def put_down(self, dice: Sequence[Die]) -> None:
        """After `hold`, when no throw follows."""
        discs = [Disc(die.at, Vector2()) for die in dice]
        push_apart(discs, self.felt, _diameter(dice))
        for die, disc in zip(dice, discs, strict=True):
            die.at = disc.at
            die.lift = 0
            die.spin = 0

    def throw(self, dice: Sequence[Die], faces: Sequence[Face], calm: bool = False) -> Clip:
        """With `calm`, for reduced motion, the dice only turn over where they lie."""
        direction = self.flick
        self.flick = None
        if calm:
            self.put_down(dice)
            _decide(dice, faces, self.flourish)
            yield from _turn_over(dice, self.sound)
            return
        if not direction:
            direction = self._any_direction()
            yield from self._shake(dice, self.felt.rect.center - direction * max(self.felt.rect.size))
        discs = [self._launch(die, direction.normalize()) for die in dice]
        _decide(dice, faces, self.flourish)
        yield from _roll(dice, roll_out(discs, self.felt, _diameter(dice)), self.sound)

    def _any_direction(self) -> Vector2:
        """Roughly along the felt."""
        along = Vector2(1, 0) if self.felt.rect.w >= self.felt.rect.h else Vector2(0, 1)
        return along.rotate(self.flourish.choice((0, 180)) + self.flourish.uniform(-35, 35))

    def _huddle(self, dice: Sequence[Die], hand: Vector2) -> list[Vector2]:
        diameter = _diameter(dice)
        hand = self.felt.nearest_inside(hand, diameter * 0.7)
        discs = [Disc(hand.lerp(die.at, 0.1), Vector2()) for die in dice]
        push_apart(discs, self.felt, diameter * _HUDDLE, most_nudges=6)
        return [disc.at for disc in discs]

    def _shake(self, dice: Sequence[Die], hand: Vector2) -> Clip:
        starts = [die.at for die in dice]
        for die in dice:
            die.alpha = 1
        spots = self._huddle(dice, hand)
        self.sound("shake")

        def step(t: float) -> None:
            for index, (die, start, spot) in enumerate(zip(dice, starts, spots, strict=True)):
                rattle = Vector2(die.size * 0.12 * arc(t), 0).rotate(900 * t + 140 * index)
                die.at = start.lerp(spot, smoothstep(0, 1, min(1, t * 1.5))) + rattle
                die.lift = die.size * _HELD_HEIGHT * ease_out(t)
                die.spin = 200 * t

        yield Tween(SHAKE_SECONDS, step)

    def _launch(self, die: Die, direction: Vector2) -> Disc:
        flourish = self.flourish
        distance = max(self.felt.rect.size) * flourish.uniform(*_FELTS_CROSSED)
        # It slows down evenly, and so starts at twice its mean speed.
        velocity = direction.rotate(flourish.uniform(-_FAN, _FAN)) * 2 * distance / STEPS
        return Disc(die.at, velocity, stops_at=flourish.uniform(0.85, 1))


def toss(
    die: Die, face: Face, start: Vector2, end: Vector2, flourish: Random, sound: Callable[[str], None], calm: bool
) -> Clip:
    """Throws one die from a hand, on a curve that differs each time, to a spot that needs no rim."""
    _decide([die], [face], flourish)
    if calm:
        die.at = end
        yield from _turn_over([die], sound)
        return
    swerve = (end - start).rotate(90) * flourish.uniform(-0.22, 0.22)
    shares = [ease_out(step / STEPS) for step in range(STEPS + 1)]
    points = [start.lerp(end, share) + swerve * arc(share) for share in shares]
    die.lift = die.size * _HELD_HEIGHT * flourish.uniform(1, 2)
    second_landing = round(_HOPS[0][1] * STEPS)
    yield from _roll([die], Paths([points], [(second_landing, "wood")]), sound)


def _decide(dice: Sequence[Die], faces: Sequence[Face], flourish: Random) -> None:
    for die, face in zip(dice, faces, strict=True):
        die.face = face
        die.yaw = flourish.choice(YAWS)
        die.alpha = 1


def _roll(dice: Sequence[Die], paths: Paths, sound: Callable[[str], None]) -> Clip:
    turns = [turns_along(points, die.size) for die, points in zip(dice, paths.points, strict=True)]
    knocks = deque(sorted({*paths.knocks, (round(_FIRST_LANDING * STEPS), "felt")}))
    heights = [die.lift for die in dice]

    def step(t: float) -> None:
        index = min(int(t * STEPS), STEPS - 1)
        between = t * STEPS - index
        for die, points, its_turns, height in zip(dice, paths.points, turns, heights, strict=True):
            die.at = points[index].lerp(points[index + 1], between)
            die.lift = _lift(t, height, die.size)
            its_turns[index].blend(its_turns[index + 1], between).apply_to(die)
        while knocks and knocks[0][0] <= t * STEPS:
            when, material = knocks.popleft()
            sound(f"knock/{material}-{when % _KNOCK_VARIANTS + 1}")

    yield Tween(ROLL_SECONDS, step)


def _turn_over(dice: Sequence[Die], sound: Callable[[str], None]) -> Clip:
    sound("knock/felt-1")

    def step(t: float) -> None:
        for die in dice:
            die.axis = Vector3(1, 0, 0)
            die.spin = _CALM_DEGREES * (1 - ease_out(t))

    yield Tween(ROLL_SECONDS, step)


def _diameter(dice: Sequence[Die]) -> float:
    return ROOM * max(die.size for die in dice)


def _lift(t: float, released_at: float, edge: float) -> float:
    if t < _FIRST_LANDING:
        return released_at * (1 - (t / _FIRST_LANDING) ** 2)
    for start, end, height in _HOPS:
        if start <= t < end:
            return edge * height * arc((t - start) / (end - start))
    return 0
