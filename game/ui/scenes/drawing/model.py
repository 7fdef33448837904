"""The drawn figure, alive on a little lawn. It hops when it changes, and shows a trick at each touch."""

from math import pi, sin
from typing import NamedTuple

from pygame import FRect, Vector2

from game.storage.drawings import Drawing
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE_LIGHT, GREEN
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.viewport import box
from game.ui.play.drawn.body import body_of
from game.ui.play.drawn.poses import posed
from game.ui.play.portraits import crown


class _Trick(NamedTuple):
    poses: tuple[str, ...]
    """Each is held for an equal share of the seconds."""
    seconds: float
    height: float
    sound: str = ""


_HOP = _Trick(("idle",), 0.3, 0.08)
_TRICKS = (
    _Trick(("crouch", "jump", "jump", "jump", "land"), 0.7, 0.25, "toy/boing"),
    _Trick(("win",), 1.2, 0.06, "toy/ta-da"),
    _Trick(("pushed", "fall", "fall", "land"), 0.9, 0.15, "toy/giggle"),
)
_LARGEST = 340


class Model:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self.drawing: Drawing | None = None
        self._trick = _HOP
        self._seconds_left = 0.0
        self._touches = 0

    def become(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self._begin(_HOP)

    def touched(self, point: Vector2 | None = None) -> None:
        self._begin(_TRICKS[self._touches % len(_TRICKS)])
        self._touches += 1
        self._speaker.play(self._trick.sound)

    def _begin(self, trick: _Trick) -> None:
        self._trick = trick
        self._seconds_left = trick.seconds

    def update(self, seconds: float) -> None:
        self._seconds_left = max(0, self._seconds_left - seconds)

    def draw(self, canvas: Canvas, area: FRect, stand_in: str, stays_still: bool) -> None:
        """`stand_in` is the folder of the figure that is shown while nothing is drawn, if any."""
        size = round(min(_LARGEST, area.w * 0.94, area.h * 0.74))
        foot = Vector2(area.centerx, min(area.bottom - size * 0.16, area.centery + size * 0.55))
        plates.well(canvas, area, BLUE_LIGHT, radius=26)
        canvas.sprite("props/small-cloud", (area.left + 62, area.top + 44), 84)
        canvas.sprite("props/small-cloud", (area.right - 50, area.top + 78), 58)
        lawn = box((0, 0), (size * 0.94, size * 0.2))
        canvas.put(canvas.shape("lawn", lawn.inflate(8, 8), lambda: svg.oval(lawn, GREEN, 3)), foot)
        share = 1 - self._seconds_left / self._trick.seconds
        pose = self._pose(canvas, share)
        at = foot - (0, 0 if stays_still else sin(share * pi) * self._trick.height * size)
        body = body_of(self.drawing) if self.drawing else None
        if body:
            width = canvas.pixels(size)
            image = canvas.kept((self.drawing, pose, width), lambda: posed(body, pose, width), can_wait=False)
        elif stand_in:
            image = canvas.art(f"{stand_in}/{pose}", size)
        else:
            return
        canvas.shadow(foot, size * 0.7)
        canvas.put(image, at, anchor=FEET)
        if pose == "win":
            crown(canvas, at - (0, size * 0.72), size * 0.45)

    def _pose(self, canvas: Canvas, share: float) -> str:
        if share < 1:
            return self._trick.poses[int(share * len(self._trick.poses))]
        return "blink" if canvas.now_and_then(every=3.1, lasting=0.14, phase=0.5) else "idle"
