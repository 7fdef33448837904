"""The throw of a die."""

from random import Random

from pygame import Vector2, Vector3

from game.rules.moves import Face
from game.ui.kit.motion.timeline import Clip, Tween, arc, ease_out
from game.ui.play.dice.die import Die

SECONDS = 0.75
_BOUNCES = ((0.0, 0.36, 1.0), (0.36, 0.68, 0.42), (0.68, 0.88, 0.13))
"""From when to when each flight lasts, in time with the sound, and how high it goes."""


def tumble(die: Die, face: Face, flourish: Random, calm: bool) -> Clip:
    """Throws the die up where it lies. `flourish` only varies the look: the face is already decided."""
    home, height = die.at, die.size * (0.2 if calm else flourish.uniform(0.8, 1.15))
    swerve = Vector2(0 if calm else die.size * 0.3, 0).rotate(flourish.uniform(0, 360))
    turns = 100 if calm else flourish.uniform(620, 800)
    die.axis = Vector3(1, 0, 0.35).rotate_z(flourish.uniform(0, 360))
    die.face, die.yaw, die.alpha = face, flourish.choice((-11, -6, 5, 10)), 1

    def step(t: float) -> None:
        die.spin = turns * (1 - ease_out(t))
        die.at = home + swerve * arc(ease_out(t))
        die.lift = sum(height * high * arc((t - up) / (down - up)) for up, down, high in _BOUNCES if up <= t < down)

    yield Tween(SECONDS, step)
