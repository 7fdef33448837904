"""All the boards at a glance, and apart from them the puzzles."""

from functools import partial
from math import ceil

from game.ui.kit.controls.buttons import button, repeating
from game.ui.kit.controls.target import Target
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import grid
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.setup.board_card import small_board
from game.ui.scenes.setup.form import Form
from game.ui.scenes.sheet import GAP, SheetScene

_ON_A_PAGE = 6


class BoardsSheet(SheetScene):
    picture = "icons/boards"
    greeting = spoken("Where shall we play?")
    title = greeting

    def __init__(self, go: Router, services: Services, form: Form) -> None:
        super().__init__(go, services)
        self.form = form
        self._show(form.level.is_puzzle)

    def levels_changed(self) -> None:
        self._show(self.form.level.is_puzzle)

    def _show(self, puzzles: bool) -> None:
        self._puzzles = puzzles
        indices = self.form.indices(puzzles)
        self._page = indices.index(self.form.index) // _ON_A_PAGE if self.form.index in indices else 0

    def targets(self) -> list[Target]:
        return [*self._cards(), *self._foot_buttons(), self.done_button()]

    def _cards(self) -> list[Target]:
        form = self.form
        columns = 2 if self.viewport.tall else 3
        places = grid(self.body, columns, _ON_A_PAGE // columns, GAP)
        indices = form.indices(self._puzzles)[self._page * _ON_A_PAGE :]
        return [
            small_board(
                f"level {index}",
                rect,
                form.game,
                form.entries[index],
                partial(self._choose, index),
                index == form.index,
                winners=self.services.collector.winners_on(self.form.entries[index].level),
            )
            for index, rect in zip(indices, places, strict=False)
        ]

    def _choose(self, index: int) -> None:
        self.form.choose_entry(index)
        self.go.back()

    def _foot_buttons(self) -> list[Target]:
        boards, puzzles, earlier, later = grid(self.foot, columns=4, gap=GAP)
        targets = []
        if self.form.indices(puzzles=True):
            tab = partial(button, captioned=True)
            show_boards = partial(self._show, puzzles=False)
            show_puzzles = partial(self._show, puzzles=True)
            targets += [
                tab("games", boards, "icons/roll", show_boards, spoken("Boards"), chosen=not self._puzzles),
                tab("puzzles", puzzles, "icons/puzzle", show_puzzles, spoken("Puzzles"), chosen=self._puzzles),
            ]
        if self._pages > 1:
            more = spoken("More levels")
            targets += [
                repeating(button("earlier levels", earlier, "icons/left", partial(self._turn, -1), more)),
                repeating(button("more levels", later, "icons/right", partial(self._turn, 1), more)),
            ]
        return targets

    @property
    def _pages(self) -> int:
        return ceil(len(self.form.indices(self._puzzles)) / _ON_A_PAGE)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
