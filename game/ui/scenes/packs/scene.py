"""The packs that were added or made here, the latest first: to play, to give, or to remove."""

from contextlib import suppress
from datetime import date
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from game.files import stamp_of
from game.levels.packs.giving import Present
from game.levels.packs.pack import Pack
from game.levels.problems import LevelError
from game.slices import Sliced, Thinking
from game.ui.kit.controls.buttons import button, repeating
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, PURPLE
from game.ui.kit.text.words import shown, spoken
from game.ui.kit.viewport import box, grid
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.headings import heading
from game.ui.scenes.packs.card import pack_card
from game.ui.scenes.packs.present import GIVE, PresentSheet
from game.ui.scenes.packs.removing import REMOVE, ask_to_remove
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.sheet import FOOT_HEIGHT, GAP, choice

_ON_A_PAGE = 6
_MARGIN = 24
_TITLE_ROOM = 90
_ARROW_WIDTH = 92
_SLICES_A_FRAME = 3
_NANOSECONDS = 10**9
_NO_PACKS = shown("No packs yet. Drop a friend's present on this window, or build a level and give it away.")


class PacksScene(BaseScene):
    def __init__(self, go: Router, services: Services, route: routes.Packs) -> None:
        super().__init__(go, services)
        self._index = 0
        """Of the chosen pack. Its page is the one that shows."""
        self._removed: Path | None = None
        self._returning: Sliced[None] | None = None
        self._list_packs()

    def _list_packs(self) -> None:
        packs = self.services.library.own_packs
        self._changed = {pack.id: max(stamp_of(pack.folder / pack.file.path.name)[:1], default=0) for pack in packs}
        self.packs = sorted(packs, key=lambda pack: -self._changed[pack.id])

    def levels_changed(self) -> None:
        """A pack that has just come is chosen. Otherwise the choice stays."""
        before = [pack.id for pack in self.packs]
        self._list_packs()
        places = {pack.id: index for index, pack in enumerate(self.packs)}
        wanted = [*(places.keys() - before), *before[self._index :], *reversed(before)]
        self._index = next((places[pack_id] for pack_id in wanted if pack_id in places), 0)

    def back(self) -> None:
        self.go.to(routes.GrownUps())

    @property
    def _inside(self) -> FRect:
        page = self.viewport.page
        return FRect(page.x + _MARGIN, page.y + _TITLE_ROOM, page.w - 2 * _MARGIN, page.h - _TITLE_ROOM - _MARGIN)

    @property
    def _body(self) -> FRect:
        return self._inside.move_to(h=self._inside.h - FOOT_HEIGHT - GAP)

    @property
    def _pages(self) -> int:
        return ceil(len(self.packs) / _ON_A_PAGE)

    def targets(self) -> list[Target]:
        foot = self._inside.move_to(h=FOOT_HEIGHT, bottom=self._inside.bottom)
        return [*self._cards(), *self._actions(foot.inflate(-2 * (_ARROW_WIDTH + GAP), 0)), *self._arrows(foot)]

    def _cards(self) -> list[Target]:
        columns = 2 if self.viewport.tall else 3
        places = grid(self._body, columns, _ON_A_PAGE // columns, GAP)
        first = self._index - self._index % _ON_A_PAGE
        return [self._card(index, rect) for index, rect in zip(range(first, len(self.packs)), places, strict=False)]

    def _card(self, index: int, rect: FRect) -> Target:
        pack = self.packs[index]
        day = date.today()
        with suppress(OSError, OverflowError, ValueError):
            day = date.fromtimestamp(self._changed[pack.id] / _NANOSECONDS)
        choose = partial(self._choose, index)
        return pack_card(f"pack {index}", rect, self.services, pack, day, choose, chosen=index == self._index)

    def _choose(self, index: int) -> None:
        self._index = index

    def _arrows(self, foot: FRect) -> list[Target]:
        if self._pages <= 1:
            return []
        left = foot.move_to(w=_ARROW_WIDTH)
        right = left.move_to(right=foot.right)
        return [
            repeating(button("previous", left, "icons/left", partial(self._turn, -1), spoken("Back"))),
            repeating(button("next", right, "icons/right", partial(self._turn, 1), spoken("More"))),
        ]

    def _turn(self, step: int) -> None:
        self._index = (self._index // _ON_A_PAGE + step) % self._pages * _ON_A_PAGE

    def _actions(self, area: FRect) -> list[Target]:
        undo, remove, give, play = grid(area, columns=4, gap=GAP)
        bring_back = self._bring_back if self._removed else None
        targets = [choice("bring back", undo, "icons/bring-back", bring_back, spoken("Bring back"))]
        if not self.packs:
            return targets if self._removed else []
        pack = self.packs[self._index]
        ask = partial(ask_to_remove, self.go, self.services, pack, self._note_removal)
        start = partial(self._play, pack) if pack.file.trail or pack.file.levels else None
        return [
            *targets,
            choice("remove", remove, "icons/bin", ask, REMOVE),
            choice("give", give, "icons/present", partial(self._give, pack), GIVE),
            button("play", play, "icons/play", start, spoken("Play"), colour=GREEN, captioned=True),
        ]

    def _play(self, pack: Pack) -> None:
        if pack.file.trail:
            self.go.to(routes.Trail(pack.id))
        else:
            self.go.to(routes.SetUp(pack.file.levels[0].game, pack.file.levels[0]))

    def _give(self, pack: Pack) -> None:
        self.go.to(routes.Sheet(PresentSheet(self.go, self.services, Present.of_pack(pack), for_grown_ups=True)))

    def _note_removal(self, kept: Path) -> None:
        self._removed = kept

    def _bring_back(self) -> None:
        assert self._removed
        self._returning = Sliced(self._add_again(self._removed))

    @property
    def busy(self) -> bool:
        return self._returning is not None and not self._returning.done

    def update(self, seconds: float) -> None:
        if self._returning:
            self._returning.advance(_SLICES_A_FRAME)

    def _add_again(self, kept: Path) -> Thinking[None]:
        try:
            yield from self.services.library.adding(kept)
        except LevelError as error:
            self.services.notices.warn(str(error))
            return
        self._removed = None
        self.services.notices.clear()
        self.services.speaker.play("toy/ta-da")
        self.go.levels_changed()

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        page = self.viewport.page
        plates.panel(canvas, page.move_to(h=page.h - 40, bottom=page.bottom + 6).inflate(16, 0), PURPLE)
        heading(canvas, page, "icons/packs", spoken("Packs"))
        body = self._body
        if not self.packs:
            canvas.sprite("props/friends-computer", (body.centerx, body.centery - 40), width=360)
            canvas.text(_NO_PACKS, (body.centerx, body.centery + 210), size=30, width=720, rows=3)
        if self._pages > 1:
            sign = box((page.right - 120, page.top + 42), (150, 52))
            plates.plate(canvas, sign)
            number = f"{self._index // _ON_A_PAGE + 1} / {self._pages}"
            canvas.text(number, (sign.centerx, sign.centery - 2), size=26, width=sign.w - 20)
