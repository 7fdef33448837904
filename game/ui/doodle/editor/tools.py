"""What every tab of the ramp's editor is made of."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from game.levels.level import Level
from game.rules import Ramp
from game.rules.doodle.tiles import Tile
from game.rules.moves import Cell
from game.ui.doodle.editor.edits import ramp_of
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.tiles import LOOKS, tile_card
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Text
from game.ui.play.editor.board_editor import BoardEditor, Tab

_CARD_ZOOM = 1.06
"""A tile's image has a margin for its arrows."""


class Spot(NamedTuple):
    """A pad of the edited ramp, or a gap."""

    strip: int
    pad: int
    """Both as the edits count them."""
    cell: Cell
    number: int
    tile: str
    rect: FRect

    @property
    def key(self) -> str:
        """It stays the same when the strip is shifted."""
        return f"cell {self.cell[0]},{self.pad + 1}"


@lru_cache(maxsize=2)
def spots_of(ramp: Ramp, view: Perspective) -> list[Spot]:
    spots = []
    for index, strip in enumerate(ramp.designed_strips):
        for pad, number in enumerate(strip.cells):
            cell = (view.rows - index, pad + 1 + strip.offset)
            spots.append(Spot(index, pad, cell, number, strip.name_at(pad), view.cell_rect(cell)))
    return spots


class Tools(ABC):
    """A tab, with what a click on the ramp does while it is open."""

    def __init__(self, editor: BoardEditor) -> None:
        self.editor = editor

    @property
    def level(self) -> Level:
        return self.editor.level

    @property
    def ramp(self) -> Ramp:
        return ramp_of(self.level)

    @abstractmethod
    def tabs(self) -> list[Tab]:
        """Its own, and then any that lie behind it."""

    def target(self, spot: Spot, view: Perspective) -> Target | None:
        """None if these tools do nothing on the ramp."""
        return None

    def draw(self, canvas: Canvas, view: Perspective, pointed: Spot | None) -> None:
        """Their marks on the ramp."""


def tile_name(tile: Tile) -> Text:
    return LOOKS[tile.kind].name if tile.name == tile.kind else tile.name


def tile_image(tile: Tile) -> Callable[[Canvas, float], Surface]:
    return lambda canvas, size: tile_card(canvas, tile, size * _CARD_ZOOM)
