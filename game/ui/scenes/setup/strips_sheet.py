"""The strips, to be put in order by hand: click one and then its new place, or drag it there."""

from functools import partial
from random import Random

from pygame import FRect, Vector2

from game.ui.kit.controls.buttons import card, repeating
from game.ui.kit.controls.target import Drag, Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import grid
from game.ui.play.thumbnails import draw_level
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.setup.form import Form
from game.ui.scenes.sheet import GAP, SheetScene, choice

_TALLEST_STRIP = 90
_HELD_OUT = 22
"""How far a strip that is held sticks out of the stack."""


class StripsSheet(SheetScene):
    picture = "icons/strips"
    title = spoken("Stack them yourself")
    greeting = spoken("Click a strip, and then its new place.")

    def __init__(self, go: Router, services: Services, form: Form) -> None:
        super().__init__(go, services)
        assert form.game.stacking
        self.form = form
        self._stacking = form.game.stacking
        self._held: int | None = None
        """The place of the strip that has been picked up."""
        self._pictured = self._stacking.stacked(form.entry.level, self._order)
        """The picture waits for the end of a drag."""
        self._is_dragging = False

    def entered(self) -> None:
        self.form.stack(self._order)

    def levels_changed(self) -> None:
        self._held = None

    def update(self, seconds: float) -> None:
        if self.form.entry.level.is_puzzle:
            self.go.back()  # The level has been changed on disk, and a puzzle's strips must stay as they are.
        elif not self._is_dragging:
            self._pictured = self.form.level

    @property
    def _order(self) -> tuple[int, ...]:
        return self.form.order or tuple(range(self._stacking.strips(self.form.entry.level)))

    @property
    def _stack_area(self) -> FRect:
        if self.viewport.tall:
            area = self.body.inflate(-2 * _HELD_OUT, 0)
            return area.move_to(h=area.h - self._picture_area.h - GAP, bottom=area.bottom)
        return self.inside.move_to(w=self.inside.w - self._picture_area.w - _HELD_OUT - GAP)

    @property
    def _picture_area(self) -> FRect:
        if self.viewport.tall:
            return self.body.move_to(w=400, h=260, centerx=self.body.centerx)
        return self.body.move_to(w=450, right=self.body.right)

    @property
    def _places(self) -> list[FRect]:
        area = self._stack_area
        count = len(self._order)
        return grid(area.move_to(h=min(area.h, count * _TALLEST_STRIP), centery=area.centery), 1, count, gap=4)

    def targets(self) -> list[Target]:
        strips = [self._strip(place, rect) for place, rect in enumerate(self._places)]
        rect = self.foot.move_to(w=self._picture_area.w - (self.inside.w - self.foot.w), right=self.foot.right)
        shuffle = choice("shuffle", rect, "icons/shuffle", self._shuffle, spoken("Shuffle"))
        return [*strips, repeating(shuffle), self.done_button()]

    def _strip(self, place: int, rect: FRect) -> Target:
        level = self.form.entry.level
        index = self._order[place]
        is_held = place == self._held

        def content(canvas: Canvas, area: FRect) -> None:
            self._stacking.paint_strip(canvas, area.inflate(-24, -area.h * 0.3).move(0, -2), level, index)

        if is_held:
            rect = rect.move(_HELD_OUT, 0)
        target = card(f"strip {place}", rect, (level, index), content, partial(self._pick, place), None, chosen=is_held)
        target.grab = lambda point: self._grab(place)
        return target

    def _pick(self, place: int) -> None:
        if self._held is None:
            self._held = place
        else:
            self._carry_to(place)
            self._put_down()

    def _grab(self, place: int) -> Drag:
        self._held = place
        self._is_dragging = True
        return Drag(self._follow, drop=lambda point, velocity: self._put_down(), cancel=self._put_down)

    def _follow(self, point: Vector2) -> None:
        distances = [abs(rect.centery - point.y) for rect in self._places]
        self._carry_to(distances.index(min(distances)))

    def _carry_to(self, place: int) -> None:
        if self._held is None or place == self._held:
            return
        order = list(self._order)
        order.insert(place, order.pop(self._held))
        self.form.stack(tuple(order))
        self._held = place
        self.services.speaker.play("knock/wood-1")

    def _put_down(self) -> None:
        self._held = None
        self._is_dragging = False

    def _shuffle(self) -> None:
        self._put_down()
        self.form.stack(tuple(Random().sample(self._order, len(self._order))))

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        draw_level(canvas, self._picture_area, self.form.game, self._pictured)
