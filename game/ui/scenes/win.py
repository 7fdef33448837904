"""The winner's party, in the place where the game was played, and what to do next."""

from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.setup import Game
from game.storage.record import Record
from game.ui.app.navigator import Navigator
from game.ui.kit.controls.buttons import button, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.effects import Effects
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import GREEN, WHITE, YELLOW_LIGHT, tint
from game.ui.kit.scene import Scene
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box, grid
from game.ui.play.characters import Role, cast, wins
from game.ui.play.portraits import crown
from game.ui.play.scenery import paint_scenery
from game.ui.scenes.dialogs import Answer

_DEAF_FOR = 1.0
"""The clicks that hurried the last clip must not choose a button here."""
_WINNER, _GUEST = 300, 150
_GUESTS = ((-300, 120), (300, 120), (-410, 10))
"""Where the other players stand, from the winner's feet."""


class _Stand(NamedTuple):
    picture: str
    width: float
    foothold: float
    """How far down the picture the feet go."""


_PODIUMS: dict[Game, _Stand] = {"doodle": _Stand("props/drum", 380, 0.24), "quack": _Stand("pond/lily-pink", 520, 0.66)}
_LEAF = _Stand("pond/lily-green", 210, 0.64)


class Win(Scene):
    def __init__(self, go: Navigator, record: Record, onward: Answer) -> None:
        super().__init__(go)
        self._record, self._onward = record, onward
        self._guests = cast(record.level.game, record.match.players)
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
            button("watch", watch, "icons/watch", partial(go.watch, record), spoken("Watch again"), captioned=True),
            suggest(button(key, again, picture, act, label, colour=GREEN, captioned=True, lively=True)),
            button("menu", home, "icons/home", go.home, spoken("Home"), captioned=True),
        ]

    def _places(self) -> list[tuple[Role, Vector2]]:
        return [
            (role, self._floor + (x * self._spread, y)) for role, (x, y) in zip(self._guests, _GUESTS, strict=False)
        ]

    def draw(self, canvas: Canvas, hot: str) -> None:
        canvas.background(self, self._paint_the_place)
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
        paint_scenery(canvas, level)
        canvas.paint_over(_rays(heart, canvas.rect) + svg.haze(box(heart, 640), YELLOW_LIGHT, 0.85))
        if level.game == "doodle":
            canvas.shadow(self._floor + (14, 138), 480)
        for _, foot in reversed(self._places()) if level.game == "quack" else ():
            canvas.sprite(_LEAF.picture, foot, _LEAF.width, (0.5, _LEAF.foothold))
        podium = _PODIUMS[level.game]
        canvas.sprite(podium.picture, self._floor, podium.width, (0.5, podium.foothold))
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
