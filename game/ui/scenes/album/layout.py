"""Where things are in the album. Its picture has one shape in every window, so a fish stays in the water."""

from pygame import FRect, Vector2
from pygame.math import clamp

from game.storage.album import PAGES, WHOLE, Stuck
from game.ui.kit.viewport import Viewport, box, grid

_ASPECT = 16 / 9
_STICKER_SHARE = 0.15
"""Of the picture's width."""
_MARGIN = 20
_GAP = 12
_SIDE_WIDTH = 146
_ARROW_WIDTH = 68
_HEAD_HEIGHT = 120
_TABS_HEIGHT = 116
_OWNER_HEIGHT = 128
_SLOTS_IN_A_WIDE_WINDOW = (7, 1)
_SLOTS_IN_A_TALL_WINDOW = (5, 3)


class AlbumLayout:
    def __init__(self, viewport: Viewport) -> None:
        self._tap = viewport.tap
        self.cover = viewport.page
        inside = self.cover.inflate(-2 * _MARGIN, -2 * _MARGIN).move(0, -3)
        if viewport.tall:
            self.owner = inside.move_to(h=_HEAD_HEIGHT)
            self.done = inside.move_to(w=_SIDE_WIDTH, h=_HEAD_HEIGHT - _GAP, right=inside.right)
            self.picture = inside.move_to(h=inside.w / _ASPECT, top=self.owner.bottom + _GAP)
            tabs = inside.move_to(h=_TABS_HEIGHT, top=self.picture.bottom + _GAP)
            self.tabs = grid(tabs, PAGES, gap=_GAP)
            self.tray = _below(tabs, inside)
            slots = _SLOTS_IN_A_TALL_WINDOW
        else:
            width = inside.w - _SIDE_WIDTH - _GAP
            self.picture = inside.move_to(w=width, h=width / _ASPECT)
            side = inside.move_to(w=_SIDE_WIDTH, h=self.picture.h, right=inside.right)
            self.owner = side.move_to(h=_OWNER_HEIGHT)
            self.tabs = grid(_below(self.owner, side), 1, PAGES, gap=_GAP)
            self.tray = _below(self.picture, inside).move_to(w=width)
            self.done = self.tray.move_to(w=_SIDE_WIDTH, right=inside.right)
            slots = _SLOTS_IN_A_WIDE_WINDOW
        arrow = (max(_ARROW_WIDTH, self._tap), _TABS_HEIGHT - _GAP)
        self.previous = box(self.tray.center, arrow).move_to(left=self.tray.left + _GAP / 2)
        self.next = self.previous.move_to(right=self.tray.right - _GAP / 2)
        self.slots = grid(self.tray.inflate(-2 * self.next.w - _GAP, -_GAP), *slots)
        self.sticker = round(self.picture.w * _STICKER_SHARE)

    def rect_of(self, stuck: Stuck) -> FRect:
        share = Vector2(stuck.x, stuck.y) / WHOLE
        return box(self.picture.topleft + share.elementwise() * Vector2(self.picture.size), self.sticker)

    def place_at(self, point: Vector2) -> tuple[int, int]:
        """The nearest place at which a sticker lies wholly on the picture."""
        picture = self.picture
        middle = box(point, self.sticker).clamp(picture).center
        x = (middle[0] - picture.left) / picture.w
        y = (middle[1] - picture.top) / picture.h
        return round(clamp(x, 0, 1) * WHOLE), round(clamp(y, 0, 1) * WHOLE)

    def handle(self, sticker: FRect) -> FRect:
        """Beside a sticker, on the side that has more room."""
        side = 1 if sticker.centerx < self.picture.centerx else -1
        return box((sticker.centerx + side * (sticker.w + self._tap) / 2, sticker.centery), self._tap)


def _below(above: FRect, whole: FRect) -> FRect:
    top = above.bottom + _GAP
    return FRect(whole.left, top, whole.w, whole.bottom - top)
