"""Roll, Stop and their like: the large buttons of both games."""

from functools import partial

from pygame import FRect

from game.rules import Move
from game.ui.kit.controls.buttons import button, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.palette import BLUE_LIGHT, GREEN, RED_LIGHT
from game.ui.kit.text.words import spoken
from game.ui.play.view import Offer

_LOOKS = {
    "roll": ("icons/roll", spoken("Roll"), GREEN),
    "stop": ("icons/stop", spoken("Stop"), RED_LIGHT),
    "stay": ("icons/stop", spoken("Stay"), RED_LIGHT),
    "fall": ("icons/fall", spoken("Fall"), BLUE_LIGHT),
    "shield": ("tiles/shield", spoken("Shield"), GREEN),
}


def move_button(move: Move, rect: FRect, offer: Offer, picture: str = "") -> Target:
    """Dimmed while the move is not on offer."""
    usual, label, colour = _LOOKS[move.verb]
    act = partial(offer.choose, move) if move in offer.moves else None
    target = suggest(button(move.verb, rect, picture or usual, act, label, colour=colour, captioned=True, lively=True))
    target.move = move
    return target
