"""The winner's party, in the place where the game was played, and what to do next."""

from functools import partial

from pygame import FRect, Vector2

from game.ui.kit.controls.buttons import button, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.effects import Effects
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, WHITE, YELLOW_LIGHT, tint
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box, grid
from game.ui.play.characters import Role, wins
from game.ui.play.portraits import crown
from game.ui.play.scenery import draw_scenery
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_DEAF_FOR = 1.0
"""The clicks that hurried the last clip must not choose a button here."""
_WINNER, _GUEST = 300, 150
_GUESTS = ((-300, 120), (300, 120), (-410, 10))
"""Where the other players stand, from the winner's feet."""


class WinScene(BaseScene):
    opens = Opens.ON_TOP

    def __init__(self, go: Router, services: Services, route: routes.Win) -> None:
        super().__init__(go, services)
        record = self._record = route.record
        self._onward = route.onward
        self._game = services.games[record.level.game]
        self._guests = self._game.cast(record.match.players)
        self._winner = self._guests.pop(record.match.state.winner or 0)
        self._age = 0.0
        self._effects = Effects()
        self._effects.calm = self.services.settings.reduced_motion
        self._effects.confetti(self.viewport.rect, 5)
        self.resized()

    def resized(self) -> None:
        """The buttons keep clear of Roll and Stop, where a child may still be tapping."""
        stage = self.viewport.stage
        if self.viewport.tall:
            self._floor, self._spread = Vector2(stage.centerx, stage.centery - 10), 0.84
            self._buttons = grid(box((stage.centerx, stage.centery + 300), (690, 150)), 3, 1, 24)
        else:
            self._floor, self._spread = Vector2(stage.centerx - 100, stage.centery + 150), 1
            self._buttons = grid(box((self._floor.x + 560, stage.centery - 62), (200, 468)), 1, 3, 18)

    @property
    def busy(self) -> bool:
        return self._age < _DEAF_FOR

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._effects.advance(seconds)

    def targets(self) -> list[Target]:
        go, record = self.go, self._record
        again, watch, home = self._buttons
        key, picture, label, act = self._onward
        return [
            button(
                "watch",
                watch,
                "icons/watch",
                partial(go.to, routes.Replay(record)),
                spoken("Watch again"),
                captioned=True,
            ),
            suggest(button(key, again, picture, act, label, colour=GREEN, captioned=True, lively=True)),
            button("menu", home, "icons/home", go.home, spoken("Home"), captioned=True),
        ]

    def _places(self) -> list[tuple[Role, Vector2]]:
        return [
            (role, self._floor + (x * self._spread, y)) for role, (x, y) in zip(self._guests, _GUESTS, strict=False)
        ]

    def draw(self, canvas: Canvas, hot: str) -> None:
        canvas.background((self._record, self._winner), self._paint_the_place, depth=1)
        for side in (-1, 1):
            at = self._floor + (side * 320 * self._spread, -230 + 8 * canvas.sway(3.1, side / 4))
            canvas.put(canvas.art("props/balloons", 190), at, flip=side > 0)
        for index, (role, foot) in enumerate(self._places()):
            _cheering(canvas, role, foot, _GUEST, 12 * abs(canvas.sway(1.4, index / 5 + 0.2)))
        lift = 20 * abs(canvas.sway(1.4))
        _cheering(canvas, self._winner, self._floor, _WINNER, lift)
        crown(canvas, self._floor - (0, lift + _WINNER * 0.67), _WINNER * 0.48)
        self._effects.draw(canvas)

    def _paint_the_place(self, canvas: Canvas) -> None:
        level, heart = self._record.level, self._floor - (0, 130)
        draw_scenery(canvas, level)
        canvas.paint_over(_rays(heart, canvas.rect) + svg.haze(box(heart, 640), YELLOW_LIGHT, 0.85))
        self._game.paint_podium(canvas, self._floor, [foot for _, foot in self._places()])
        letters = canvas.letters(wins(self._winner.name), 54, width=560)
        ribbon = box(self._floor - (0, 440), (letters.width / canvas.scale + 90, 92))
        plates.ribbon(canvas, ribbon, tint(self._winner.character.colour))
        canvas.put(letters, (ribbon.centerx, ribbon.centery - 4))


def _cheering(canvas: Canvas, role: Role, foot: Vector2, size: float, lift: float) -> None:
    canvas.shadow(foot, size * 0.8)
    canvas.sprite(f"{role.character.folder}/win", foot - (0, lift), size, FEET)


def _rays(heart: Vector2, whole: FRect) -> str:
    reach = Vector2(whole.w + whole.h, 0)
    wedges = ([heart, heart + reach.rotate(angle), heart + reach.rotate(angle + 10)] for angle in range(5, 360, 20))
    return "".join(svg.polygon(wedge, WHITE, 0, 0.16) for wedge in wedges)
