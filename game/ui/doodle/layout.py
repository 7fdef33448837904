"""Where the ramp, the captions, the players' cards, the dice tray and the big buttons are."""

import math

from pygame import FRect, Vector2

from game.rules import Ramp
from game.ui.doodle.perspective import GROUND_SPACING, Perspective
from game.ui.kit.viewport import Viewport, box, grid, spread
from game.ui.play.dice.rolling import ROOM, Disc, Felt, push_apart

HAND_SLOTS = 4
PORTRAIT_WIDTH = 86
"""Of the part of a card that the portrait takes."""

_PANEL_WIDTH = 362
_TALL_PANEL_HEIGHT = 400
_TALLEST_PANEL = 860
_WIDEST_BOARD = 1.35
"""Its width to its height."""
_MARGIN = 10
_GAP = 6
_CARD_HEIGHT = 86
_SLOT = 66
_LEAST_BUTTON_HEIGHT = 128
_TALLEST_TRAY = 290
_TRAY_RIM = 10
_LEDGE_HEIGHT = 34
_LARGEST_DIE = 70
_FELT_COVERED = 0.5
"""The share of the felt that the dice may take, and still have room to roll."""
_GOLDEN_ANGLE = 137.5
"""Its multiples look like no pattern."""
_STARTING_ROW = 38
_GROUND = 94
_BAG_WIDTH = 76
_SPEECH_HEIGHT = 82


class Layout:
    def __init__(self, viewport: Viewport, ramp: Ramp, players: int, most_dice: int) -> None:
        if viewport.tall:
            self.board, cards, dice_area = _one_above_the_other(viewport.stage)
        else:
            self.board, cards, dice_area = _side_by_side(viewport.stage, players)
        self.cards = [
            cards.move_to(y=cards.y + seat * (_CARD_HEIGHT + _GAP), h=_CARD_HEIGHT) for seat in range(players)
        ]
        """The room for each card. A card takes only as much of it as it needs."""
        self._lay_out_board(viewport, ramp, players)
        button_height = max(_LEAST_BUTTON_HEIGHT, min(viewport.rect.size) / 6 + 2)
        self.controls = dice_area.move_to(h=button_height, bottom=dice_area.bottom)
        tray_height = min(_TALLEST_TRAY, dice_area.h - button_height - 2 * _GAP)
        self.tray = dice_area.move_to(h=tray_height, bottom=self.controls.top - 2 * _GAP)
        self._lay_out_tray(most_dice)

    def _lay_out_board(self, viewport: Viewport, ramp: Ramp, players: int) -> None:
        """Along the foot of the ramp lie the bag, the waiting Doodlers, and the place for all that is said."""
        board = self.board
        first_home = board.left + _BAG_WIDTH + GROUND_SPACING / 2
        self.ramp = Perspective(board, len(ramp.strips), len(ramp.strips[0]), _GROUND, first_home)
        self.bag = Vector2(board.left + _BAG_WIDTH / 2, self.ramp.ground_y - 32)
        speech_left = board.left + _BAG_WIDTH + players * GROUND_SPACING + _GAP
        self.speech = FRect(speech_left, board.bottom - _SPEECH_HEIGHT - 3, board.right - speech_left, _SPEECH_HEIGHT)
        self.recap_button = FRect(board.right - viewport.tap, board.top + _MARGIN, viewport.tap, viewport.tap)

    def _lay_out_tray(self, most_dice: int) -> None:
        inner = self.tray.inflate(-2 * _TRAY_RIM, -2 * _TRAY_RIM).move(0, -2)
        self.ledge = inner.move_to(h=_LEDGE_HEIGHT - 4)
        """Where spent dice lie."""
        self.felt = inner.move_to(h=inner.h - _LEDGE_HEIGHT, bottom=inner.bottom)
        disc_area = self.felt.w * self.felt.h * _FELT_COVERED / most_dice
        self.die_size = round(min(_LARGEST_DIE, 2 * math.sqrt(disc_area / math.pi) / ROOM))
        self.spent_zoom = (self.ledge.h - 5) / self.die_size

    def die_spots(self, count: int) -> list[Vector2]:
        """Where dice lie that have not been thrown since the game was opened."""
        discs = []
        for index, spot in enumerate(spread(count, self.felt, 0)):
            scatter = Vector2(self.die_size * 0.3, 0).rotate(index * _GOLDEN_ANGLE)
            discs.append(Disc(spot.center + scatter, Vector2()))
        push_apart(discs, Felt(self.felt), self.die_size * ROOM)
        return [disc.at for disc in discs]

    def starting_spots(self, seat: int) -> tuple[Vector2, Vector2]:
        """In the roll for who starts: a player's picture on the felt, and below it their die."""
        middle = Vector2(grid(self.felt, len(self.cards))[seat].center)
        return middle - (0, _STARTING_ROW), middle + (0, _STARTING_ROW)

    def spent_spot(self, index: int) -> Vector2:
        step = self.ledge.h + 7
        return Vector2(self.ledge.left + (index + 0.6) * step, self.ledge.centery + 1)

    def portrait(self, seat: int) -> Vector2:
        return Vector2(self.cards[seat].left + PORTRAIT_WIDTH / 2 + 2, self.cards[seat].centery - 2)

    def slot(self, seat: int, index: int) -> FRect:
        """For a kept tile of the player whose turn it is."""
        card = self.cards[seat]
        return box((card.left + PORTRAIT_WIDTH + (index + 0.5) * (_SLOT + 1), card.centery - 2), _SLOT)


def _side_by_side(stage: FRect, players: int) -> tuple[FRect, FRect, FRect]:
    """The board, the room for the cards, and the room for the tray and the buttons."""
    board_width = min(stage.w - _PANEL_WIDTH - _MARGIN - _GAP, stage.h * _WIDEST_BOARD)
    spare = (stage.w - board_width - _PANEL_WIDTH - _MARGIN - _GAP) / 3
    board = FRect(stage.x + spare, stage.y, board_width, stage.h)
    panel = FRect(board.right + _GAP + spare, 0, _PANEL_WIDTH, min(stage.h - 2 * _MARGIN, _TALLEST_PANEL))
    panel.centery = stage.centery
    cards = panel.move_to(h=players * (_CARD_HEIGHT + _GAP))
    return board, cards, panel.move_to(h=panel.h - cards.h, bottom=panel.bottom)


def _one_above_the_other(stage: FRect) -> tuple[FRect, FRect, FRect]:
    panel = FRect(0, stage.bottom - _MARGIN - _TALL_PANEL_HEIGHT, 2 * _PANEL_WIDTH + 100, _TALL_PANEL_HEIGHT)
    panel.centerx = stage.centerx
    board = FRect(stage.x + _GAP, stage.y, stage.w - 2 * _GAP, panel.top - stage.y - _MARGIN)
    cards, dice_area = grid(panel, 2, 1, 20)
    return board, cards, dice_area
