"""The dice tray, the dice in it, and the bag."""

from collections.abc import Collection, Iterable

from pygame import FRect, draw

from game.ui.doodle.layout import Layout
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE, INK, PURPLE, RED, WHITE, WOOD, WOOD_SHADE, YELLOW, YELLOW_LIGHT, mix, shade
from game.ui.kit.viewport import box
from game.ui.play.dice.die import Die

_BAG = 74
_FELTS = {RED: "#b8333f", PURPLE: "#6a43a8", YELLOW: "#d98a1a", BLUE: "#2377bd"}
"""By the players' colours. A yellow that is merely darkened looks like mud."""


def paint_tray(canvas: Canvas, layout: Layout, colour: str, dice: int) -> None:
    """The felt has the colour of whoever's turn it is. The ledge has a socket for each die that is spent."""
    plates.plate(canvas, layout.tray, WOOD)
    plates.well(canvas, layout.ledge, WOOD_SHADE, 10)
    for index in range(dice):
        socket = box(layout.spent_spot(index), layout.ledge.h - 8)
        plates.well(canvas, socket, mix(WOOD_SHADE, INK, 0.18), 6)
    _paint_felt(canvas, layout.felt, _FELTS.get(colour, shade(colour)))


def _paint_felt(canvas: Canvas, felt: FRect, colour: str) -> None:
    """Plain colour under one image that serves for all: the stitches, the rim's shadow, and the outline."""
    area = FRect((0, 0), felt.size)

    def markup() -> str:
        shadow = svg.rounded(area.inflate(-8, -8), 10, "none", 7, 0.16)
        seam = svg.dashed(svg.rounded(area.inflate(-17, -17), 8, "none", 2, 0.5, WHITE), 7, 8)
        return shadow + seam + svg.rounded(area.inflate(-3, -3), 13, "none", 3)

    pixels = canvas.in_pixels(felt.inflate(-3, -3))
    draw.rect(canvas.surface, colour, pixels, border_radius=canvas.pixels(13))
    canvas.put(canvas.shape("felt", area, markup), felt.center)


def draw_lights(canvas: Canvas, lifted: Collection[Die], pickable: Iterable[Die]) -> None:
    """Under the dice that can be picked, and those that are."""
    for die in pickable:
        if die not in lifted:
            canvas.put(canvas.haze((die.size * 1.7, die.size * 1.7), YELLOW_LIGHT, 1, 0.66), die.at - (0, 2))
    for die in lifted:
        plates.plate(canvas, box(die.at - (0, 3), round(die.size * 1.5)), YELLOW, 22)


def draw_dice(canvas: Canvas, dice: Iterable[Die], lifted: Collection[Die], pickable: Collection[Die]) -> None:
    for die in sorted(dice, key=lambda die: die.lift + die.at.y):
        if die in lifted:
            die.draw(canvas, 6)
        elif die in pickable:
            die.draw(canvas, 2 + 2 * canvas.sway(1.3, die.at.x / 500))
        else:
            die.draw(canvas)


def draw_bag(canvas: Canvas, layout: Layout, tiles: int, tilt: float) -> None:
    canvas.shadow(layout.bag + (4, _BAG * 0.43), _BAG)
    canvas.put(canvas.art("props/bag", _BAG), layout.bag, angle=tilt)
    plates.badge(canvas, str(tiles), layout.bag + (20, 22), 28)
