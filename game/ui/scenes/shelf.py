"""Every stored game, a page at a time: to carry on, to watch, or for a grown-up to delete."""

from datetime import date
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from game.slices import Sliced, Thinking
from game.storage.games import Stored
from game.ui.kit.controls.buttons import button, card
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BROWN, PAPER, RED_LIGHT, WOOD, WOOD_LIGHT, WOOD_SHADE
from game.ui.kit.text.words import Line, shown, spoken
from game.ui.kit.viewport import box, grid
from game.ui.play.thumbnails import game_card
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.dates import day_in_words
from game.ui.scenes.file_messages import about_damage
from game.ui.scenes.headings import heading
from game.ui.scenes.resuming import resume
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_TOYS = (
    "frogs/hugo/blink",
    "doodlers/momo/blink",
    "doodlers/ziggy/blink",
    "frogs/otto/blink",
    "frog/blink",
    "doodlers/pip/blink",
    "doodlers/bo/blink",
    "frogs/fifi/blink",
)
"""One for each place on a page, to stand there while no game does."""
_ON_A_PAGE = len(_TOYS)
_FOOTER_UP = 52
"""From the bottom of the page to the middle of the row of buttons."""
_ARROW_SIZE = (120, 90)
_ARROW_INSET = 80
_DELETE_SIZE = (260, 104)
_LABEL_SIZE = (164, 32)
_BACK_PLANKS = 14
_SLICES_A_FRAME = 3


class ShelfScene(BaseScene):
    def __init__(self, go: Router, services: Services, route: routes.Shelf) -> None:
        super().__init__(go, services)
        self.deleting = route.deleting
        self.shown: list[Stored] = []
        self._listing = Sliced(self._list_games())
        self._paths: list[Path] = []
        self._days: dict[Path, date] = {}
        self._page = 0
        self._to_delete: Path | None = None

    def _list_games(self) -> Thinking[None]:
        paths = []
        for path in self.services.records.listing():
            if path:
                paths.append(path)
            yield
        self._paths = paths

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._paths) / _ON_A_PAGE))

    def update(self, seconds: float) -> None:
        """Opens one game a frame."""
        for _ in range(_SLICES_A_FRAME):
            self._listing.advance()
        index = self._page * _ON_A_PAGE + len(self.shown)
        if len(self.shown) == _ON_A_PAGE or index >= len(self._paths):
            return
        stored = self.services.records.recover(self._paths[index])
        if stored.aside:
            self.services.notices.warn(about_damage(stored))
        if stored.aside and not stored.record:
            del self._paths[index]
        else:
            self.shown.append(stored)
            self._days[stored.path] = _last_played(stored.path)

    def _places(self) -> list[FRect]:
        page = self.viewport.page
        inside = FRect(page.x + 14, page.y + 100, page.w - 28, page.h - 218)
        columns = 2 if self.viewport.tall else 4
        compartments = grid(inside, columns, rows=_ON_A_PAGE // columns)
        return [compartment.inflate(-16, -34).move(0, -14) for compartment in compartments]

    def targets(self) -> list[Target]:
        page = self.viewport.page
        places = self._places()
        targets = [self._card(index, stored, places[index]) for index, stored in enumerate(self.shown)]
        if self._pages > 1:
            targets.append(self._arrow("previous", page.left + _ARROW_INSET, -1, "icons/left", spoken("Back")))
            targets.append(self._arrow("next", page.right - _ARROW_INSET, 1, "icons/right", spoken("More")))
        if self._to_delete:
            # Here, where there was no button before, a second click cannot land by accident.
            place = box((page.centerx, page.bottom - _FOOTER_UP - 2), _DELETE_SIZE)
            label = shown("Delete for good")
            targets.append(button("delete", place, "icons/bin", self._delete, label, colour=RED_LIGHT, captioned=True))
        return targets

    def _arrow(self, key: str, x: float, step: int, picture: str, label: Line) -> Target:
        goal = self._page + step
        turn = partial(self._turn_to, goal) if goal in range(self._pages) else None
        return button(key, box((x, self.viewport.page.bottom - _FOOTER_UP), _ARROW_SIZE), picture, turn, label)

    def _card(self, index: int, stored: Stored, rect: FRect) -> Target:
        key = f"game {index}"
        chosen = stored.path == self._to_delete
        act = partial(self._choose, stored.path)
        if stored.record:
            game = self.services.games[stored.record.level.game]
            faces = self.services.collector.faces(stored.record)
            return game_card(key, rect, game, stored.record, act, deleting=self.deleting, chosen=chosen, faces=faces)

        def face(canvas: Canvas, area: FRect) -> None:
            canvas.sprite("icons/warning", (area.centerx, area.top + 48), width=70)
            canvas.text(about_damage(stored), (area.centerx, area.centery + 40), size=18, width=area.w - 28, rows=5)

        return card(key, rect, stored.path, face, act, None, chosen=chosen)

    def _choose(self, path: Path) -> None:
        if self.deleting:
            self._to_delete = None if path == self._to_delete else path
        else:
            resume(self.go, self.services, path)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.shown = []
        self._to_delete = None

    def _delete(self) -> None:
        assert self._to_delete
        try:
            self.services.records.delete(self._to_delete)
        except OSError as error:
            self.services.notices.warn(shown("That game can't be deleted ({cause}).", cause=error.strerror))
        else:
            self._paths.remove(self._to_delete)
            self.services.speaker.play("poof")
        self._turn_to(min(self._page, self._pages - 1))

    def draw(self, canvas: Canvas, hot: str) -> None:
        page = self.viewport.page
        canvas.background("bookcase", self._paint_bookcase, depth=1)
        if self.deleting:
            heading(canvas, page, "icons/bin", shown("Choose a game to delete"))
        else:
            heading(canvas, page, "icons/shelf", spoken("Our games"))
        if self._listing.done:
            self._draw_toys(canvas)
        if self._pages > 1 and not self._to_delete:
            sign = box((page.centerx, page.bottom - _FOOTER_UP), (220, 56))
            plates.plate(canvas, sign)
            number = f"{self._page + 1} / {self._pages}"
            canvas.text(number, (sign.centerx, sign.centery - 2), size=28, width=sign.w - 20)

    def draw_over(self, canvas: Canvas) -> None:
        """Each game's day, on a label at the edge of its shelf."""
        for stored, place in zip(self.shown, self._places(), strict=False):
            day = day_in_words(canvas.words, self._days[stored.path], date.today())
            label = box((place.centerx, place.bottom + 12), _LABEL_SIZE)
            plates.plate(canvas, label, PAPER, radius=8)
            canvas.text(day, (label.centerx, label.centery - 1), size=20, width=label.w - 12)

    def _draw_toys(self, canvas: Canvas) -> None:
        games_from_here = len(self._paths) - self._page * _ON_A_PAGE
        for index, place in enumerate(self._places()):
            if index < games_from_here:
                continue
            side = 1 if index % 3 else -1
            canvas.sprite(_TOYS[index], (place.centerx + side * 44, place.bottom - 2), width=96, anchor=FEET)

    def _paint_bookcase(self, canvas: Canvas) -> None:
        super().draw(canvas, "")
        page = self.viewport.page
        case = FRect(page.x, page.y + 86, page.w, page.h - 202)
        back = case.inflate(-20, -24).move(0, -3)
        plates.plate(canvas, case, WOOD)
        plates.well(canvas, back, WOOD_SHADE)
        planks = grid(back.inflate(0, -8).move(0, 2), _BACK_PLANKS)
        joints = [svg.line([plank.topleft, plank.bottomleft], BROWN, 3) for plank in planks[1:]]
        canvas.paint_over("".join(joints))
        for height in {place.bottom for place in self._places()}:
            board = FRect(back.x - 4, height - 4, back.w + 8, 22)
            plates.plate(canvas, board, WOOD_LIGHT, radius=8)


def _last_played(path: Path) -> date:
    try:
        return date.fromtimestamp(path.stat().st_mtime)
    except (OSError, OverflowError, ValueError):
        return date.today()  # It waits in memory for a full disk, or its date is nonsense.
