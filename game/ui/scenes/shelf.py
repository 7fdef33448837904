"""Every stored game, a page at a time: to carry on, to watch, or for a grown-up to delete."""

from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from game.storage.games import Stored
from game.ui.kit.controls.buttons import button, card
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BROWN, RED_LIGHT, WOOD, WOOD_LIGHT, WOOD_SHADE
from game.ui.kit.text.words import shown, spoken
from game.ui.kit.viewport import box, grid
from game.ui.play.thumbnails import game_card
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.file_messages import about_damage
from game.ui.scenes.headings import heading
from game.ui.scenes.resuming import resume
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_TOYS = (
    *("frogs/hugo/blink", "doodlers/momo/blink", "doodlers/ziggy/blink", "frogs/otto/blink"),
    *("frog/blink", "doodlers/pip/blink", "doodlers/bo/blink", "frogs/fifi/blink"),
)
"""One for each place on a page, to stand there while no game does."""
_ORNAMENTS = ("props/trophy", "props/bag", "props/drum", "tiles/rocket")
_ON_A_PAGE = len(_TOYS)
_TURNS = (("previous", -0.5, -1, "icons/left", spoken("Back")), ("next", 0.5, 1, "icons/right", spoken("More")))


class ShelfScene(BaseScene):
    def __init__(self, go: Router, services: Services, route: routes.Shelf) -> None:
        super().__init__(go, services)
        self.deleting = route.deleting
        self._paths = [path for path in self.services.records.listing() if path]
        self._page = 0
        self.shown: list[Stored] = []
        self._doomed: Path | None = None

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._paths) / _ON_A_PAGE))

    def update(self, seconds: float) -> None:
        """Opens one game a frame."""
        index = self._page * _ON_A_PAGE + len(self.shown)
        if len(self.shown) < _ON_A_PAGE and index < len(self._paths):
            stored = self.services.records.recover(self._paths[index])
            if stored.aside and stored.problem:
                self.services.notices.warn(about_damage(stored))
            if stored.aside and not stored.record:
                del self._paths[index]
            else:
                self.shown.append(stored)

    def _places(self) -> list[FRect]:
        page = self.viewport.page
        area = FRect(page.x + 14, page.y + 100, page.w - 28, page.h - 218)
        return [cell.inflate(-16, -34).move(0, -14) for cell in grid(area, *((2, 4) if self.viewport.tall else (4, 2)))]

    def targets(self) -> list[Target]:
        page = self.viewport.page
        bottom = page.bottom - 52
        targets = [
            self._card(index, stored, rect)
            for index, (stored, rect) in enumerate(zip(self.shown, self._places(), strict=False))
        ]
        for key, x, step, picture, label in _TURNS if self._pages > 1 else ():
            act = partial(self._turn_to, self._page + step) if self._page + step in range(self._pages) else None
            targets.append(
                button(key, box((page.centerx + x * (page.w - 160), bottom), (120, 90)), picture, act, label)
            )
        if self._doomed:
            # Here, where there was no button before, a second click cannot land by accident.
            place, label = box((page.centerx, bottom - 2), (260, 104)), shown("Delete for good")
            targets.append(button("delete", place, "icons/bin", self._delete, label, colour=RED_LIGHT, captioned=True))
        return targets

    def _card(self, index: int, stored: Stored, rect: FRect) -> Target:
        key, chosen = f"game {index}", stored.path == self._doomed
        act = (
            partial(self._doom, stored.path) if self.deleting else partial(resume, self.go, self.services, stored.path)
        )
        if stored.record:
            game = self.services.games[stored.record.level.game]
            return game_card(key, rect, game, stored.record, act, deleting=self.deleting, chosen=chosen)

        def face(canvas: Canvas, area: FRect) -> None:
            canvas.sprite("icons/warning", (area.centerx, area.top + 48), 70)
            canvas.text(about_damage(stored), (area.centerx, area.centery + 40), 18, area.w - 28, rows=5)

        return card(key, rect, stored.path, face, act, None, chosen=chosen)

    def _turn_to(self, page: int) -> None:
        self._page, self.shown, self._doomed = page, [], None

    def _doom(self, path: Path) -> None:
        self._doomed = None if path == self._doomed else path

    def _delete(self) -> None:
        assert self._doomed
        try:
            self.services.records.delete(self._doomed)
        except OSError as error:
            self.services.notices.warn(shown("That game can't be deleted ({cause}).", cause=error.strerror))
        else:
            self._paths.remove(self._doomed)
            self.services.speaker.play("poof")
        self._turn_to(min(self._page, self._pages - 1))

    def draw(self, canvas: Canvas, hot: str) -> None:
        page = self.viewport.page
        canvas.background("bookcase", self._paint_bookcase, depth=1)
        title = shown("Choose a game to delete") if self.deleting else spoken("Our games")
        heading(canvas, page, "icons/bin" if self.deleting else "icons/shelf", title)
        for index, place in enumerate(self._places()):
            if self._page * _ON_A_PAGE + index >= len(self._paths):
                side = 1 if index % 3 else -1
                canvas.sprite(_ORNAMENTS[index % 4], (place.centerx - side * 62, place.bottom), 104, FEET)
                canvas.sprite(_TOYS[index], (place.centerx + side * 44, place.bottom - 2), 140, FEET)
        if self._pages > 1 and not self._doomed:
            sign = box((page.centerx, page.bottom - 52), (220, 56))
            plates.plate(canvas, sign)
            canvas.text(f"{self._page + 1} / {self._pages}", (sign.centerx, sign.centery - 2), 28, sign.w - 20)

    def _paint_bookcase(self, canvas: Canvas) -> None:
        super().draw(canvas, "")
        page = self.viewport.page
        case = FRect(page.x, page.y + 86, page.w, page.h - 202)
        back = case.inflate(-20, -24).move(0, -3)
        plates.plate(canvas, case, WOOD)
        plates.well(canvas, back, WOOD_SHADE)
        planks = grid(back.inflate(0, -8).move(0, 2), 14)[1:]
        canvas.paint_over("".join(svg.line([it.topleft, it.bottomleft], BROWN, 3) for it in planks))
        for height in {place.bottom for place in self._places()}:
            plates.plate(canvas, FRect(back.x - 4, height - 4, back.w + 8, 22), WOOD_LIGHT, 8)
