"""A pair of scales with the weakest and the strongest player in its pans. It sways, and settles when it is fair."""

from math import sin

from pygame import FRect, Vector2

from game.scales.weighing import STRENGTHS
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint.canvas import Canvas
from game.ui.scenes.setup.balance import Balance
from game.ui.scenes.setup.form import Form
from game.ui.scenes.setup.seat_card import character_of

_LEAST_ROOM = 200
_TILT = 12
"""In degrees, while the players are unequal."""
_SWAYS = 6
"""In radians a second, while it weighs."""
_EAGERNESS = 6

# These are shares of the picture's width.
_HEIGHT = 0.95
_ARM = 0.29
_PAN = 0.42
_FIGURE = 0.3
_STAND = 0.72


def draw_weighing(canvas: Canvas, button: FRect) -> None:
    """A star that wobbles on the scales' button, until there is an answer."""
    canvas.put(canvas.art("props/star", 44), button.move(-12, 6).topright, angle=40 * canvas.sway(0.6))


class ScalesPicture:
    def __init__(self, form: Form, balance: Balance) -> None:
        self._form = form
        self._balance = balance
        self._time = 0.0
        self._angle = self._resting_angle()

    def _pair(self) -> list[str]:
        """In the order of their seats."""
        keys = self._form.keys
        ranked = sorted(keys, key=self._weight)
        return sorted((ranked[0], ranked[-1]), key=keys.index)

    def _weight(self, key: str) -> int:
        return STRENGTHS.index(self._form.seating.strength(key))

    def _resting_angle(self) -> float:
        """Positive if the left pan is down."""
        left, right = map(self._weight, self._pair())
        if left == right or (self._balance.is_on and not self._balance.busy):
            return 0
        return _TILT if left > right else -_TILT

    def update(self, seconds: float, calm: bool) -> None:
        self._time += seconds
        sways = self._balance.busy and not calm
        goal = _TILT * sin(self._time * _SWAYS) if sways else self._resting_angle()
        self._angle += (goal - self._angle) * min(1, seconds * _EAGERNESS)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        width = round(min(area.w, area.h / _HEIGHT))
        if width < _LEAST_ROOM:
            return
        pivot = Vector2(area.centerx, area.centery - width * 0.34)
        canvas.shadow(pivot + (0, width * _STAND * 1.05), width * 0.7)
        canvas.sprite("scales/stand", pivot, width * _STAND, anchor=(0.5, 0.12))
        canvas.put(canvas.art("scales/beam", width * _ARM * 2.15), pivot, angle=self._angle)
        for side, key in zip((-1, 1), self._pair(), strict=True):
            hook = pivot + Vector2(side * width * _ARM, 0).rotate(-self._angle)
            portrait = character_of(self._form, key).portrait
            canvas.sprite("scales/pan", hook, width * _PAN, anchor=(0.5, 0.05))
            canvas.sprite(portrait, hook + (0, width * _PAN * 0.66), width * _FIGURE, FEET)
