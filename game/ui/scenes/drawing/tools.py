"""The crayons and the other tools, and how they look."""

from dataclasses import dataclass
from typing import Literal

from pygame import FRect, Surface

from game.ui.kit import palette
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line, spoken

Tool = Literal["crayon", "pot", "eraser", "eyes"]

CRAYONS: dict[str, tuple[str, Line]] = {
    "red": (palette.RED, spoken("Red!")),
    "orange": (palette.ORANGE, spoken("Orange!")),
    "yellow": (palette.YELLOW, spoken("Yellow!")),
    "green": (palette.GREEN, spoken("Green!")),
    "blue": (palette.BLUE, spoken("Blue!")),
    "purple": (palette.PURPLE, spoken("Purple!")),
    "pink": (palette.PINK, spoken("Pink!")),
    "brown": (palette.BROWN, spoken("Brown!")),
    "black": (palette.INK, spoken("Black!")),
}
TOOLS: dict[Tool, tuple[str, Line]] = {
    "crayon": ("icons/crayons", spoken("Crayon")),
    # Translators: the tool that fills a shape with colour.
    "pot": ("icons/paint-pot", spoken("Paint pot")),
    "eraser": ("icons/eraser", spoken("Eraser")),
    "eyes": ("icons/eyes", spoken("Move the eyes")),
}
_CRAYON_BOX = FRect(0, 0, 150, 56)


@dataclass
class Hand:
    """What the child holds."""

    tool: Tool = "crayon"
    colour: str = palette.BLUE


def crayon_image(canvas: Canvas, colour: str, length: float) -> Surface:
    """It lies with its tip to the left."""
    zoom = length / _CRAYON_BOX.w

    def markup() -> str:
        label = palette.mix(colour, palette.WHITE, 0.55)
        tip = svg.polygon([(4, 24), (36, 10), (36, 46), (4, 32)], colour, 4)
        stick = svg.rounded(FRect(34, 5, 112, 46), 9, colour, 4)
        wrapper = svg.rounded(FRect(54, 5, 72, 46), 1, label, 4)
        emblem = svg.oval(FRect(70, 18, 40, 22), colour)
        shine = svg.line([(62, 13), (100, 13)], palette.WHITE, 3.5, opacity=0.7)
        return f'<g transform="scale({zoom})">{tip}{stick}{wrapper}{emblem}{shine}</g>'

    return canvas.shape(("crayon", colour), FRect(0, 0, length, _CRAYON_BOX.h * zoom), markup)
