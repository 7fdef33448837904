"""The choice of how hard a fresh puzzle should be, and the wait while it is made."""

from functools import partial

from game.levels.level import Level
from game.levels.surprise_puzzle import surprise_puzzle
from game.slices import Sliced
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PURPLE
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box, spread
from game.ui.play.dealing import new_seed
from game.ui.scenes import routes
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services
from game.ui.scenes.sheet import GAP, SheetScene

SURPRISE_ME = spoken("Surprise me")
_DEGREES = {1: spoken("Easy"), 2: spoken("Medium"), 3: spoken("Hard")}
_SLICES_A_FRAME = 4
"""Little else moves meanwhile."""
_WAND_SIZE = 130


class SurpriseScene(SheetScene):
    colour = PURPLE
    picture = "icons/surprise"
    title = SURPRISE_ME

    def __init__(self, go: Router, services: Services, route: routes.Surprise) -> None:
        super().__init__(go, services)
        self._player = route.player
        self._degree = route.degree
        self._making: Sliced[Level] | None = None
        if route.degree is None:
            self.greeting = spoken("How hard shall it be?")

    def entered(self) -> None:
        if self._degree is not None:
            self._make(self._degree)

    def _make(self, degree: int) -> None:
        self._degree = degree
        self._making = Sliced(surprise_puzzle(new_seed(), degree))
        self.services.speaker.play("toy/magic")

    @property
    def keeps_awake(self) -> bool:
        return self._making is not None

    def update(self, seconds: float) -> None:
        if self._making and (level := self._making.advance(_SLICES_A_FRAME)):
            self._making = None
            another = partial(self.go.to, routes.Surprise(self._player, self._degree))
            onward = Answer("another", "icons/surprise", spoken("Next puzzle"), another)
            self.go.to(routes.Puzzle(level, onward, self._player(level.game)))

    def targets(self) -> list[Target]:
        is_asking = self._making is None
        targets = []
        for (degree, label), room in zip(_DEGREES.items(), spread(len(_DEGREES), self.body, 2 * GAP), strict=True):
            rect = box(room.center, min(room.size))
            make = partial(self._make, degree)
            key = f"degree {degree}"
            picture = f"trail/degree-{degree}"
            chosen = degree == self._degree
            targets.append(button(key, rect, picture, make, label, captioned=True, lively=is_asking, chosen=chosen))
        targets[0].suggested = is_asking
        close = button("close", self.done_button().rect, "icons/no", self.go.back, spoken("Back"))
        return [*targets, close]

    def draw_over(self, canvas: Canvas) -> None:
        if self._making:
            wand = canvas.art("icons/surprise", _WAND_SIZE)
            canvas.put(wand, (self.inside.centerx, self.foot.top + GAP), angle=25 * canvas.sway(0.6))
