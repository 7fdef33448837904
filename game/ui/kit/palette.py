"""The colours of the style guide in assets/art, for what the code draws itself."""

from functools import lru_cache

from pygame import Color

INK = "#3a2a4a"
PAPER = "#fff8e7"
PAPER_SHADE = "#f0dfbd"
WHITE = "#ffffff"
WOOD = "#dca468"
WOOD_SHADE = "#b57a45"
WOOD_LIGHT = "#f0c890"
GREEN = "#7cc950"
GREEN_LIGHT = "#b9e67e"
YELLOW = "#ffd23f"
YELLOW_LIGHT = "#ffeb99"
ORANGE = "#ff9440"
RED = "#ee4f4f"
RED_LIGHT = "#ff9088"
PINK = "#ff9ec4"
PURPLE = "#9b6bd6"
PURPLE_LIGHT = "#c7a6f0"
BLUE = "#4db5f0"
BLUE_LIGHT = "#a5e0ff"
TEAL = "#35bfb0"
TEAL_LIGHT = "#93e8d8"
BROWN = "#a06a42"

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
