"""Where the ramp, the players' cards, the dice tray and the big buttons are."""

from math import ceil

from pygame import FRect, Vector2

from game.rules import Ramp
from game.ui.doodle.perspective import Perspective
from game.ui.kit.viewport import Viewport, best_columns, box, grid, spread

HAND_SLOTS = 4
_PANEL = 376
_GAP = 9


class Layout:
    def __init__(self, viewport: Viewport, ramp: Ramp, players: int, dice: int) -> None:
        stage, big = viewport.stage, max(128, min(viewport.rect.size) / 6 + 2)
        if viewport.tall:
            panel = box((stage.centerx, stage.bottom - 222), (2 * _PANEL + 60, 420))
            cards, rest = grid(panel, 2, 1, 20)
            self.board = FRect(stage.x + 6, stage.y, stage.w - 12, panel.top - stage.y - 6)
            cards = cards.move_to(h=min(cards.h, players * 150), centery=cards.centery)
        else:
            spare = max(0, stage.w - _PANEL - stage.h * 1.3) / 3
            panel = box((stage.right - spare - 14 - _PANEL / 2, stage.centery), (_PANEL, min(stage.h - 22, 840)))
            self.board = FRect(stage.x + spare, stage.y, panel.left - stage.x - spare - 6, stage.h)
            cards = panel.move_to(h=min(players * 130, panel.h - big - 190))
            rest = FRect(panel.x, cards.bottom + _GAP, panel.w, panel.h - cards.h - _GAP)
        self.ramp = Perspective(self.board, len(ramp.strips), len(ramp.strips[0]))
        self.cards = grid(cards, 1, players, _GAP)
        self.controls = FRect(rest.x, rest.bottom - big, rest.w, big)
        self.tray = FRect(rest.x, rest.y, rest.w, rest.h - big - _GAP - 3)
        self._lay_out_dice(dice)

    def _lay_out_dice(self, dice: int) -> None:
        """Each die has a spot of its own, so that none ever rests on another, and one more for when it is spent."""
        inner = self.tray.inflate(-20, -20).move(0, -2)
        wide = inner.move_to(h=inner.h - 23)
        if dice <= 8:
            self.felt = inner.move_to(w=inner.w - 76)
            self.aside = FRect(self.felt.right + 8, inner.y, 68, inner.h)
        else:
            self.felt, self.aside = wide, FRect(inner.x, wide.bottom, inner.w, 27)
        room = self.felt.inflate(0, -max(0, self.felt.h - 200) / 4)
        self.dice = spread(dice, room, 0)
        self.die_size = round(min(*self.dice[0].size, 104) * 0.7)
        columns = best_columns(dice, self.aside)
        spots = grid(self.aside, columns, ceil(dice / columns))
        self.spent = [Vector2(spot.center) for spot in spots]
        self.spent_zoom = min(*spots[0].size, 50) * 0.7 / self.die_size

    def portrait(self, seat: int) -> Vector2:
        return Vector2(self.cards[seat].left + 50, self.cards[seat].centery - 2)

    def slot(self, seat: int, index: int) -> FRect:
        card = self.cards[seat]
        return box((card.right - 42 - (HAND_SLOTS - 1 - index) * 67, card.centery + min(16, card.h / 2 - 38)), 66)
