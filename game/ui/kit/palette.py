"""The colours of the style guide in assets/art, for what the code draws itself."""

from functools import lru_cache

from pygame import Color

INK = "#3a2a4a"
PAPER, PAPER_SHADE, WHITE = "#fff8e7", "#f0dfbd", "#ffffff"
WOOD, WOOD_SHADE, WOOD_LIGHT = "#dca468", "#b57a45", "#f0c890"
GREEN, GREEN_LIGHT = "#7cc950", "#b9e67e"
YELLOW, YELLOW_LIGHT = "#ffd23f", "#ffeb99"
ORANGE, RED, RED_LIGHT, PINK = "#ff9440", "#ee4f4f", "#ff9088", "#ff9ec4"
PURPLE, PURPLE_LIGHT = "#9b6bd6", "#c7a6f0"
BLUE, BLUE_LIGHT, TEAL, TEAL_LIGHT, BROWN = "#4db5f0", "#a5e0ff", "#35bfb0", "#93e8d8", "#a06a42"

LILY = {
    "yellow": YELLOW,
    "red": RED,
    "purple": PURPLE,
    "orange": ORANGE,
    "green": GREEN,
    "pink": PINK,
    "white": WHITE,
    "brown": BROWN,
    "blue": "#2b86cc",
}


def code(colour: Color) -> str:
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


@lru_cache(maxsize=512)
def mix(colour: str, other: str, share: float) -> str:
    return code(Color(colour).lerp(other, share))


def shade(colour: str) -> str:
    return mix(colour, "#7a3f3a", 0.22)


def tint(colour: str) -> str:
    """Light enough to write on in ink."""
    return mix(colour, WHITE, 0.5)
