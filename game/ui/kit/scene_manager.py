"""The scene manager: a stack of scenes, of which the top one is live.

A new scene is first drawn unseen by the painter. Until that is done, the old one stays on screen and keeps its idle
motion. A new size of the window is prepared likewise, while the scenes play on at the old size.
"""

from dataclasses import dataclass, replace

from game.ui.kit.dissolve import Dissolve
from game.ui.kit.paint.cache import SurfaceCache
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.painter import Job
from game.ui.kit.scene import Opens, Scene
from game.ui.kit.scene_drawing import draw_scenes, in_sight, rehearse
from game.ui.kit.viewport import Viewport

_STEADY_SECONDS = 0.15
"""While the window's size changes more often than this, it is being dragged."""


@dataclass
class _Showing:
    """Scenes with their rendered pictures: on screen, or on the way there."""

    scenes: list[Scene]
    cache: SurfaceCache
    job: Job | None = None
    warmed_up: bool = False

    @property
    def ready(self) -> bool:
        return self.job is None or self.job.done

    def abandon(self) -> None:
        self.cache.cancel_orders()
        if self.job:
            self.job.cancel()


class SceneManager:
    def __init__(self, blank: Canvas) -> None:
        """`blank` has the window's size, and all that drawing needs."""
        self.viewport = Viewport(blank.size)
        self.stack: list[Scene] = []
        self.dissolve = Dissolve()
        self._blank = blank
        self._shown = _Showing([], blank.cache)
        self._next: _Showing | None = None
        self._expected: _Showing | None = None
        self._resized: _Showing | None = None
        self._window = blank.size
        self._window_steady_for = 0.0
        self._has_drawn = False

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def on_screen(self) -> Scene:
        """The top scene; or the one before it, while that is being prepared."""
        return self._shown.scenes[-1]

    @property
    def changing(self) -> bool:
        """The top scene is not on screen yet, so it gets neither time nor clicks."""
        return self._next is not None

    @property
    def music(self) -> str:
        """An overlay keeps that of the scene below."""
        return in_sight(self.stack)[0].music

    @property
    def cache(self) -> SurfaceCache:
        return self._shown.cache

    def open(self, scene: Scene) -> None:
        if scene.opens is Opens.ALONE:
            below = []
        elif scene.opens is Opens.ABOVE_HOME:
            below = [other for other in self.stack if other.is_a_home]
        else:
            below = self.stack
        self._become([*below, scene])
        scene.entered()

    def close_top(self) -> None:
        self._become(self.stack[:-1])

    def close_above(self, scene: Scene) -> None:
        self._become(self.stack[: self.stack.index(scene) + 1])

    def expect(self, scene: Scene) -> None:
        """Has the pictures of a scene painted, since one like it will probably be opened soon."""
        if self._blank.painter is None:
            return
        expected = self._prepare([scene], self.viewport, surely=False)
        if self._expected:
            self._expected.abandon()
        self._expected = expected

    def prepare_first_frame(self) -> None:
        """There is no old picture to keep moving, so this one is painted at once, and whole."""
        canvas = replace(self._blank, scale=self.viewport.scale)
        rehearse(canvas.unseen(self.cache, job=None), self._shown.scenes)

    def forget_screen(self) -> None:
        """After a fault, what is on screen may not be drawn again. The next scene takes its place at once."""
        self._has_drawn = False

    def update(self, seconds: float, window: tuple[int, int]) -> None:
        if self._next and self._next.ready:
            self._show(self._next)
        self._follow_window(window, seconds)
        self.dissolve.update(seconds)
        if not self.changing:
            self.top.update(seconds)

    def draw(self, canvas: Canvas, hot: str) -> None:
        draw_scenes(canvas, self._shown.scenes, hot)
        self._has_drawn = True
        if self.dissolve.over and self._window == self.viewport.pixels and not self._shown.warmed_up:
            self._shown.warmed_up = True
            canvas.order("warm up", self.on_screen.warm_up)

    def _become(self, stack: list[Scene]) -> None:
        closed = [scene for scene in self.stack if scene not in stack]
        self.stack = stack
        for scene in reversed(closed):
            scene.left()
        for outdated in (self._shown, self._next, self._expected, self._resized):
            if outdated:
                outdated.abandon()
        self._resized = None
        self._next = self._prepare(in_sight(stack), self.viewport)
        if self._next.ready:
            self._show(self._next)

    def _prepare(self, scenes: list[Scene], viewport: Viewport, surely: bool = True) -> _Showing:
        """With no painter, or nothing on screen to keep moving, the first frame paints what it needs."""
        lenders = [showing.cache for showing in (self._shown, self._next, self._expected) if showing]
        cache = SurfaceCache(viewport.pixels, lenders)
        painter = self._blank.painter
        if painter is None or not self._has_drawn:
            return _Showing(scenes, cache)
        self.cache.keep_only_what_shows()
        canvas = replace(self._blank, scale=viewport.scale)

        def paint(job: Job) -> None:
            rehearse(canvas.unseen(cache, job), scenes)
            cache.stop_borrowing()
            cache.keep_only_what_shows()
            if not surely:
                cache.layers.keep_only_the_lowest()  # The others depend on the shuffle.

        return _Showing(scenes, cache, painter.start(paint))

    def _show(self, showing: _Showing) -> None:
        spare = self.cache.layers.unused_by(showing.cache.layers) if showing.job else None
        self._shown.abandon()
        self._shown = showing
        self._next = None
        if self._expected and not self.top.overlay:
            self._expected = None
        if self._has_drawn:
            self.dissolve.begin(spare)

    def _follow_window(self, window: tuple[int, int], seconds: float) -> None:
        if window != self._window:
            self._window = window
            self._window_steady_for = 0
            self._make_room_for_a_new_size()
            if self._resized:
                self._resized.abandon()
                self._resized = None
        else:
            self._window_steady_for += seconds
        if window == self.viewport.pixels or self.changing:
            return
        is_dragged = self._blank.painter and self._has_drawn and self._window_steady_for < _STEADY_SECONDS
        if self._resized is None and not is_dragged:
            self.cache.layers.keep_only_the_highest()
            viewport = Viewport(window)
            self._resized = self._prepare([scene.laid_out_for(viewport) for scene in self._shown.scenes], viewport)
        if self._resized and self._resized.ready:
            self._resize(self._resized.cache)

    def _make_room_for_a_new_size(self) -> None:
        """For a moment, the pictures of two sizes are kept."""
        self.cache.cancel_orders()
        self.cache.keep_only_what_shows()
        self._shown.warmed_up = False

    def _resize(self, cache: SurfaceCache) -> None:
        self.viewport = Viewport(cache.window)
        for scene in self.stack:
            scene.viewport = self.viewport
            scene.resized()
        self._resized = None
        self._show(_Showing(self._shown.scenes, cache))
        self.dissolve.stop()
