"""The figure that hops along the map."""

from math import ceil

from pygame import FRect, Vector2

from game.ui.kit.motion.effects import Effects
from game.ui.kit.motion.figure import Figure, leap, squash
from game.ui.kit.motion.timeline import Clip, Timeline
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.viewport import box
from game.ui.play.characters import Character

_SIZE = 104
_HOP_LENGTH = 130
_MOST_HOPS = 3
_HOP_HEIGHT = 52
_HOP_SECONDS = 0.27
_LANDING_SECONDS = 0.07
_IN_THE_AIR = "win"
"""A pose that the characters of both games have."""


class Traveller:
    def __init__(self, character: Character, zoom: float, speaker: Speaker, effects: Effects) -> None:
        self.figure = Figure(character.folder, Vector2(), _SIZE * zoom, _SIZE * zoom)
        self._speaker = speaker
        self._effects = effects
        self._joy = Timeline()

    @property
    def rect(self) -> FRect:
        return box(self.figure.foot, self.figure.size).move_to(bottom=self.figure.foot.y)

    def hop_to(self, end: Vector2) -> Clip:
        """A long way takes longer hops, and no longer."""
        figure = self.figure
        self._joy = Timeline()
        figure.lift = 0
        start = figure.foot
        hops = min(_MOST_HOPS, ceil(start.distance_to(end) / _HOP_LENGTH))
        for hop in range(1, hops + 1):
            self._speaker.play("hop")
            yield from self._jump(start.lerp(end, hop / hops))
            self._effects.dust(figure.foot, figure.size)

    def cheer(self, jumps: int) -> None:
        if not self._joy.busy:
            self._joy = Timeline(*(self._jump(self.figure.foot) for _ in range(jumps)))

    def giggle(self) -> None:
        self._speaker.play("toy/giggle")
        self.cheer(jumps=1)

    def _jump(self, end: Vector2) -> Clip:
        height = 0 if self._effects.calm else _HOP_HEIGHT
        yield from leap(self.figure, end, self.figure.size, height, _HOP_SECONDS, _IN_THE_AIR)
        yield from squash(self.figure, "idle", _LANDING_SECONDS)

    def update(self, seconds: float) -> None:
        self._joy.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.figure.draw_shadow(canvas)
        self.figure.draw(canvas)

    def warm_up(self, canvas: Canvas) -> None:
        for pose in (_IN_THE_AIR, "blink"):
            canvas.art(f"{self.figure.folder}/{pose}", self.figure.drawn_at)
