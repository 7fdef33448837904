"""All the boards at a glance. The puzzles and the packs have tabs of their own, so that they flood nothing."""

from functools import partial
from math import ceil

from pygame import FRect

from game.ui.kit.controls.buttons import button, repeating
from game.ui.kit.controls.target import Target
from game.ui.kit.text.words import Text, spoken
from game.ui.kit.viewport import grid
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.setup.board_card import pile_of_boards, small_board
from game.ui.scenes.setup.form import Form
from game.ui.scenes.sheet import GAP, SheetScene

_ON_A_PAGE = 6
_ARROWS_SHARE = 0.28
_WHERE = spoken("Where shall we play?")
_TABS = {
    "games": ("icons/roll", spoken("Boards")),
    "puzzles": ("icons/puzzle", spoken("Puzzles")),
    "packs": ("icons/packs", spoken("Packs")),
}

Pile = list[int]
"""The places among the form's entries that one card stands for. A click on a pile of several spreads it out."""


class BoardsSheet(SheetScene):
    picture = "icons/boards"
    greeting = _WHERE

    def __init__(self, go: Router, services: Services, form: Form) -> None:
        super().__init__(go, services)
        self.form = form
        self.levels_changed()

    def levels_changed(self) -> None:
        """Opens where the chosen level is, or its pack."""
        form = self.form
        tabs = {
            "games": [[index] for index in form.indices(puzzles=False)],
            "puzzles": [[index] for index in form.indices(puzzles=True)],
            "packs": form.packs(),
        }
        self._tabs = {tab: piles for tab, piles in tabs.items() if piles}
        tab, pile = next((tab, pile) for tab, piles in tabs.items() for pile in piles if form.index in pile)
        self._open_tab(tab)
        if len(pile) > 1:
            self._spread(pile)

    def _open_tab(self, tab: str) -> None:
        self._show(self._tabs[tab], _WHERE)

    def _spread(self, pile: Pile) -> None:
        pack = self.form.entries[pile[0]].pack
        assert pack
        self._show([[index] for index in pile], pack.title)

    def _show(self, piles: list[Pile], title: Text) -> None:
        self._piles = piles
        self.title = title
        self._page = next((place for place, pile in enumerate(piles) if self.form.index in pile), 0) // _ON_A_PAGE

    def targets(self) -> list[Target]:
        columns = 2 if self.viewport.tall else 3
        places = grid(self.body, columns, _ON_A_PAGE // columns, GAP)
        cards = map(self._card, self._piles[self._page * _ON_A_PAGE :], places)
        return [*cards, *self._foot_buttons(), self.done_button()]

    def _card(self, pile: Pile, rect: FRect) -> Target:
        form = self.form
        index = pile[0]
        chosen = form.index in pile
        if len(pile) > 1:
            entries = [form.entries[index] for index in pile]
            return pile_of_boards(f"pack {index}", rect, form.game, entries, partial(self._spread, pile), chosen)
        entry = form.entries[index]
        winners = self.services.collector.winners_on(entry.level)
        return small_board(f"level {index}", rect, form.game, entry, partial(self._choose, index), chosen, winners)

    def _choose(self, index: int) -> None:
        self.form.choose_entry(index)
        self.go.back()

    def _foot_buttons(self) -> list[Target]:
        foot = self.foot
        arrows = foot.move_to(w=foot.w * _ARROWS_SHARE, right=foot.right)
        earlier, later = grid(arrows, columns=2, gap=GAP)
        places = grid(foot.move_to(w=foot.w - arrows.w - GAP), columns=len(self._tabs), gap=GAP)
        targets = []
        if len(self._tabs) > 1:
            for tab, rect in zip(self._tabs, places, strict=True):
                picture, label = _TABS[tab]
                is_open = self._piles is self._tabs[tab]
                open_it = partial(self._open_tab, tab)
                targets.append(button(tab, rect, picture, open_it, label, captioned=True, chosen=is_open))
        if self._pages > 1:
            more = spoken("More levels")
            targets += [
                repeating(button("earlier levels", earlier, "icons/left", partial(self._turn, -1), more)),
                repeating(button("more levels", later, "icons/right", partial(self._turn, 1), more)),
            ]
        return targets

    @property
    def _pages(self) -> int:
        return ceil(len(self._piles) / _ON_A_PAGE)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
