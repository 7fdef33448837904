"""What the ramp and the panels cover of the scenery."""

from pygame import FRect

from game.ui.doodle.layout import Layout
from game.ui.doodle.ramp_art import standing_box
from game.ui.play.toys.placing import KEEP_CLEAR

_RAIL = 16
_HEADER = 50
_LID = 40
_USUAL_CARD_WIDTH = 268


def covered(layout: Layout, window: FRect) -> list[FRect]:
    """A strip that sticks out, or a card that has grown, may hide a toy for a while."""
    ramp = layout.ramp
    strips = [ramp.strip_rect(row, 0).inflate(2 * _RAIL, _RAIL) for row in range(1, ramp.rows + 1)]
    header = strips[-1].move_to(y=strips[-1].top - _HEADER, h=_HEADER)
    front = standing_box(ramp, window)
    box = front.union(front.move(0, -_LID))
    foot = layout.speech.move_to(x=layout.board.left, w=layout.board.w)
    cards = [card.move_to(w=_USUAL_CARD_WIDTH) for card in layout.cards]
    return [*strips, header, box, foot, *cards, layout.recap_button, layout.tray, layout.controls.inflate(KEEP_CLEAR)]
