"""Where the parts of the set-up screen are."""

from game.ui.kit.viewport import Viewport, box, grid

_GAP = 16
_SIGN_HEIGHT = 84
_BUTTON_HEIGHT = 132
_ARROW_SIZE = (68, 140)
_ARROW_OVERHANG = 52
"""The arrows stick out of the board's picture, like the tabs of a book."""


class Layout:
    def __init__(self, viewport: Viewport) -> None:
        page = viewport.page
        if viewport.tall:
            self.players = page.move_to(h=370)
            rest = page.move_to(h=page.h - self.players.h - _GAP, bottom=page.bottom)
        else:
            self.players = page.move_to(w=420)
            rest = page.move_to(w=page.w - self.players.w - _GAP, right=page.right)
        self.seat_area = self.players.move_to(h=self.players.h - _SIGN_HEIGHT, bottom=self.players.bottom)
        self.sign = self.players.inflate(40, 0)
        self.lone_seat = box(self.seat_area.center, (360, min(460, self.seat_area.h)))
        columns = 4 if viewport.tall else 2
        self.seats = grid(self.seat_area, columns, rows=4 // columns, gap=12)
        self.board = rest.move_to(h=rest.h - _BUTTON_HEIGHT - _GAP).inflate(-2 * _ARROW_OVERHANG, 0)
        inset = _ARROW_SIZE[0] / 2
        self.earlier = box((rest.left + inset, self.board.centery - 30), _ARROW_SIZE)
        self.later = box((rest.right - inset, self.board.centery - 30), _ARROW_SIZE)
        self.between_arrows = self.board.move_to(x=self.earlier.right, w=self.later.left - self.earlier.right)
        self.buttons = rest.move_to(h=_BUTTON_HEIGHT, bottom=rest.bottom)
        small, self.play = grid(self.buttons, columns=2, gap=_GAP)
        self.options, self.scales = grid(small, columns=2, gap=12)
