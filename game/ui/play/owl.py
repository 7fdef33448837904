"""The hint button: the owl thinks, is seen to, and gives its advice."""

from functools import partial

from pygame import Vector2

from game.bots import Bots
from game.bots.coach import Advice, advise
from game.rules import State
from game.slices import Sliced
from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.timeline import arc
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE
from game.ui.kit.text.words import spoken
from game.ui.play.view import View

THINKING = spoken("Let me think.")

_AT_ONCE = 0.15
"""An answer within so many seconds needs no sign of thinking."""
_WAVE = 0.7
"""The seconds in which each of the three dots hops once."""
_DOTS_PLACE = Vector2(0, 102)
"""From the top of the notice, and just below it."""
_DOT = 22
_DOT_STEP = 32
_DOT_HOP = 14


class Owl:
    def __init__(self, view: View, feedback: Feedback, bots: Bots) -> None:
        self._view = view
        self._feedback = feedback
        self._bots = bots
        self._thinking: Sliced[Advice] | None = None
        self._until_wave = 0.0
        self._has_spoken = False

    def ask(self, state: State) -> None:
        """Asking again puts the advice away. It does not make the owl start over."""
        if self._thinking:
            return
        self._feedback.notices.clear()
        if self._view.advice:
            self._view.advice = None
        else:
            self._thinking = Sliced(advise(self._bots, state))
            self._until_wave = _AT_ONCE
            self._has_spoken = False

    def forget(self) -> None:
        self._thinking = None

    def update(self, seconds: float) -> None:
        if self._thinking is None:
            return
        if advice := self._thinking.advance():
            self._thinking = None
            self._feedback.speaker.play("hint")
            self._view.take_advice(advice)
            return
        self._until_wave -= seconds
        if self._until_wave <= 0:
            self._until_wave = _WAVE
            self._show_thinking()

    def _show_thinking(self) -> None:
        if not self._has_spoken:
            self._has_spoken = True
            self._feedback.voice.interrupt(THINKING)
        self._feedback.notices.show(THINKING, "props/owl", 2 * _WAVE)
        self._view.effects.add(_WAVE, partial(self._draw_dots, self._view.notice_area.midtop + _DOTS_PLACE))

    def _draw_dots(self, middle: Vector2, canvas: Canvas, share: float) -> None:
        if self._thinking is None:
            return
        for index in range(3):
            hop = max(0, arc(2 * share - index / 2))
            plates.disc(canvas, middle + ((index - 1) * _DOT_STEP, -_DOT_HOP * hop), _DOT, WHITE)
