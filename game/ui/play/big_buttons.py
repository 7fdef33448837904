"""Roll, Stop and their like: the large buttons of both games."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules import Move
from game.ui.kit.controls.buttons import button, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.palette import BLUE_LIGHT, GREEN, RED_LIGHT
from game.ui.kit.text.words import Line, spoken
from game.ui.play.view import Offer


class _Looks(NamedTuple):
    picture: str
    label: Line
    colour: str


_LOOKS = {
    "roll": _Looks("icons/roll", spoken("Roll"), GREEN),
    "stop": _Looks("icons/stop", spoken("Stop"), RED_LIGHT),
    "stay": _Looks("icons/stop", spoken("Stay"), RED_LIGHT),
    "fall": _Looks("icons/fall", spoken("Fall"), BLUE_LIGHT),
    "shield": _Looks("tiles/shield", spoken("Shield"), GREEN),
}


def move_button(move: Move, rect: FRect, offer: Offer) -> Target:
    """Dimmed while the move is not on offer."""
    looks = _LOOKS[move.verb]
    act = partial(offer.choose, move) if move in offer.moves else None
    target = button(move.verb, rect, looks.picture, act, looks.label, colour=looks.colour, captioned=True, lively=True)
    target.move = move
    return suggest(target)
