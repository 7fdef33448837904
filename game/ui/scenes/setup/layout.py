"""Where the parts of the set-up screen are."""

from pygame import FRect

from game.ui.kit.viewport import Viewport, grid

_GAP = 12


class Layout:
    def __init__(self, viewport: Viewport, with_counter: bool) -> None:
        """The counter is for the number of pieces, in a game that has one."""
        if viewport.tall:
            self._lay_out_tall(viewport.page, with_counter)
        else:
            self._lay_out_wide(viewport.page, with_counter)

    def _lay_out_wide(self, page: FRect, with_counter: bool) -> None:
        self.levels_on_a_page = 4
        self.seats = grid(page.move_to(h=330), columns=4, gap=10)
        self.levels = page.move_to(y=self.seats[-1].bottom + 16, h=204)
        row = page.move_to(h=160, bottom=page.bottom)
        self.variants = row.move_to(w=300 if with_counter else 550)
        self.counter = row.move_to(x=self.variants.right + 10, w=240)
        self.play = row.move_to(w=196, right=row.right)
        self.starters = row.move_to(w=380, right=self.play.left - 14)

    def _lay_out_tall(self, page: FRect, with_counter: bool) -> None:
        self.levels_on_a_page = 3
        self.seats = grid(page.move_to(h=610), columns=2, rows=2, gap=10)
        self.levels = page.move_to(y=self.seats[-1].bottom + 14, h=180)
        upper, lower = grid(page.move_to(h=312, bottom=page.bottom), columns=1, rows=2, gap=_GAP)
        left_half, self.counter = grid(upper, columns=2, gap=_GAP)
        self.variants = left_half if with_counter else upper
        self.play = lower.move_to(w=260, right=page.right)
        self.starters = lower.move_to(w=page.w - self.play.w - _GAP)
