"""Where everyone stands at the party. The buttons keep clear of Roll and Stop, where a child may still be tapping."""

from pygame import FRect, Vector2

from game.ui.kit.viewport import Viewport, box, grid

WINNER = 250
GUEST = 150

_SMALL_BUTTON = 84
_BUTTON_GAP = 10
_WIDEST_SINGER = 150
_RIBBON_ROOM = (560, 110)
# Measured from the feet. The winner's room includes the podium, and a guest's the bubble of praise.
_WINNER_ROOM = FRect(-190, -310, 380, 470)
_GUEST_ROOM = FRect(-122, -270, 244, 310)

# These count from the winner's feet.
_RIBBON_IN_A_WIDE_WINDOW = Vector2(0, -352)
_RIBBON_IN_A_TALL_WINDOW = Vector2(0, -470)
_GUESTS_IN_A_WIDE_WINDOW = (Vector2(-305, 50), Vector2(325, 130), Vector2(-510, 172))
_GUESTS_IN_A_TALL_WINDOW = (Vector2(-300, 130), Vector2(300, 130), Vector2(-300, -160))


class PartyLayout:
    def __init__(self, viewport: Viewport, guests: int) -> None:
        stage = viewport.stage
        small = max(_SMALL_BUTTON, viewport.tap)
        if viewport.tall:
            self.winner = Vector2(stage.centerx, stage.top + stage.h * 0.42)
            offsets = _GUESTS_IN_A_TALL_WINDOW
            self.ribbon = self.winner + _RIBBON_IN_A_TALL_WINDOW
            row = box((stage.centerx, viewport.rect.h * 0.67), (stage.w - 140, 130))
            self.onward, *self.small_buttons = grid(row, columns=3, gap=2 * _BUTTON_GAP)
            choir = box((stage.centerx, stage.bottom - _WIDEST_SINGER - 24), (4.6 * _WIDEST_SINGER, 2 * _WIDEST_SINGER))
            self.singers = [box(cell.center, _WIDEST_SINGER) for cell in grid(choir, columns=4, rows=2)]
        else:
            self.winner = Vector2(stage.centerx, stage.centery + 38)
            offsets = _GUESTS_IN_A_WIDE_WINDOW
            self.ribbon = self.winner + _RIBBON_IN_A_WIDE_WINDOW
            width = 3 * small + 2 * _BUTTON_GAP
            self.onward = FRect(stage.right - width - 14, 14, width, 120)
            self.small_buttons = grid(self.onward.move_to(top=self.onward.bottom + 8, h=small), 2, gap=_BUTTON_GAP)
            side = min(_WIDEST_SINGER, (stage.w - 40) / 8)
            self.singers = grid(box((stage.centerx, stage.bottom - side / 2 - 8), (8 * side, side)), columns=8)
        self.guests = [self.winner + offset for offset in offsets[:guests]]

    def covered(self) -> list[FRect]:
        """Where there is no room for toys."""
        return [
            box(self.ribbon, _RIBBON_ROOM),
            _WINNER_ROOM.move(self.winner),
            *(_GUEST_ROOM.move(foot) for foot in self.guests),
            self.onward,
            *self.small_buttons,
            *self.singers,
        ]
