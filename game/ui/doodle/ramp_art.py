"""The ramp's frame and pads, written as SVG in the ramp's own perspective."""

from collections.abc import Iterable
from itertools import pairwise

from pygame import FRect, Surface, Vector2
from pygame.math import clamp

from game.ui.doodle.box_art import box_rect, paint_box
from game.ui.doodle.perspective import Perspective
from game.ui.kit import palette as colours
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.plates import OUTLINE
from game.ui.kit.viewport import box

_TABLE_EDGE = 400 / 900
"""How far down the backdrop the table begins."""
_RAIL_WIDTH = 20
_THICKNESS = Vector2(0, 13)
_BED = "#9a6238"
_BED_SEAM = "#784a2e"
_PAD_EDGE = "#3f8634"
_CRAYON = "#a2dc6c"
_CHEQUER_SIDE = 8


def paint_frame(canvas: Canvas, ramp: Perspective) -> None:
    front = standing_box(ramp, canvas.rect)
    rail = _RAIL_WIDTH / ramp.cell
    board = ramp.corners(0.5 - rail, ramp.columns + 0.5 + rail, -0.04, ramp.rows + 0.06)
    paint_box(canvas, front)
    parts = [_cast_shadow(board, front), _header(ramp, board[3], board[2]), _bed(ramp, board, rail)]
    canvas.paint_over("".join(parts))


def standing_box(ramp: Perspective, window: FRect) -> FRect:
    return box_rect(ramp, window.h * _TABLE_EDGE)


def _cast_shadow(board: list[Vector2], front: FRect) -> str:
    """Across the table to the box, and up the box to where the ramp touches it. The light comes from the left."""
    low_left, low_right, high_right, high_left = board
    bend = Vector2(min(front.right, (low_right.x + high_right.x) / 2 + 40), front.bottom)
    touch = Vector2(high_right.x + 8, front.top)
    corners = [low_left + (-6, 17), low_right + (22, 19), bend, touch, Vector2(high_left.x, front.top)]
    middle = sum(corners, Vector2()) / len(corners)
    layers = ([corner.move_towards(middle, -spread) for corner in corners] for spread in (8, 4, 0))
    return "".join(svg.polygon(layer, colours.INK, opacity=0.11) for layer in layers)


def _bed(ramp: Perspective, board: list[Vector2], rail: float) -> str:
    """The board with its rails, and the planks that show where a strip has slid away."""
    low_left, low_right, _, _ = board
    right = ramp.columns + 0.5
    parts = [
        svg.polygon([low_left, low_right, low_right + _THICKNESS, low_left + _THICKNESS], colours.WOOD_SHADE, OUTLINE),
        svg.polygon(board, colours.WOOD, OUTLINE),
        svg.polygon(ramp.corners(0.5, right, -0.02, ramp.rows + 0.02), _BED, 2),
    ]
    for plank in range(1, ramp.columns * 3):
        column = 0.5 + plank / 3
        parts.append(svg.line([ramp.point(column, 0), ramp.point(column, ramp.rows)], _BED_SEAM, 2))
    for rail_left in (0.5 - rail, right):
        shine = rail_left + rail * 0.3
        parts.append(svg.line([ramp.point(shine, 0), ramp.point(shine, ramp.rows)], colours.WOOD_LIGHT, 3.5))
        for row in range(ramp.rows):
            parts.append(svg.oval(box(ramp.point(rail_left + rail * 0.6, row + 0.5), (6, 5)), colours.WOOD_SHADE))
    return "".join(parts)


def _header(ramp: Perspective, left: Vector2, right: Vector2) -> str:
    """An arched board with a chequered finishing line, and a cushion for the crown."""
    arch = [left.lerp(right, step / 24) - (0, 20 + 26 * (1 - (step / 12 - 1) ** 2) ** 1.5) for step in range(25)]
    parts = [svg.polygon([left + (0, 6), *arch, right + (0, 6)], colours.WOOD, OUTLINE)]
    parts.append(svg.line([point + (0, 6) for point in arch[1:-1]], colours.WOOD_LIGHT, 3.5))
    band = FRect(left.x + 4, left.y - 2 * _CHEQUER_SIDE - 1, right.x - left.x - 8, 2 * _CHEQUER_SIDE)
    squares = round(band.w / _CHEQUER_SIDE)
    parts.append(svg.rounded(band, 1, colours.WHITE, 2))
    for index in range(squares):
        square = FRect(band.x + index * band.w / squares, band.y + index % 2 * band.h / 2, band.w / squares, band.h / 2)
        parts.append(svg.rounded(square, 0, colours.INK))
    parts.append(svg.rounded(box(ramp.crown + (0, 2), (86, 20)), 10, colours.RED, 3))
    parts.append(svg.line([ramp.crown + (-32, -1), ramp.crown + (20, -1)], colours.RED_LIGHT, 4))
    return "".join(parts)


def _blob(points: Iterable[Vector2], colour: str, rounding: float) -> str:
    """A polygon that a wide stroke has grown and rounded."""
    return svg.polygon(points, colour, rounding, ink=colour)


def _slanted_like(ramp: Perspective, column: float) -> float:
    """Pads slant towards the top. Three slants look as good as one for each column, and take less memory."""
    middle = (ramp.columns + 1) / 2
    third = ramp.columns / 3
    return middle + third * clamp(round((column - middle) / third), -1, 1)


def pad(canvas: Canvas, ramp: Perspective, row: int, column: float, lit: bool = False) -> Surface:
    """A blob of crayon, centred on its cell. A lit one has a heavy outline, since some eyes see no yellow in it."""
    column = _slanted_like(ramp, column)
    width, height = ramp.cell_size(row)
    rounding = min(width, height) * 0.42
    across = 0.42 - rounding / 2 / width
    along = min(0.38 if lit else 0.33, 0.42 * width / height) - rounding / 2 / height
    middle = row - 0.46

    def markup() -> str:
        body = ramp.corners(column - across, column + across, middle - along, middle + along)
        if lit:
            blob = _blob(body, colours.WHITE, rounding + 16) + _blob(body, colours.INK, rounding + 10)
            blob += _blob(body, colours.YELLOW, rounding)
        else:
            blob = _blob(body, _PAD_EDGE, rounding + 5) + _blob(body, colours.GREEN, rounding)
        crayon = colours.YELLOW_LIGHT if lit else _CRAYON
        return blob + "".join(svg.line(pair, crayon, min(width, height) * 0.07, 0.7) for pair in pairwise(zigzag()))

    def zigzag() -> list[Vector2]:
        points = []
        for index in range(10):
            way = 1 if index % 2 else -1
            points.append(ramp.point(column - 0.3 + 0.6 * index / 9 + 0.05 * way, middle + (along + 0.07) * way))
        return points

    area = box(ramp.centre(row, column), (width * 1.1 + 14, height + 16))
    return canvas.shape(("pad", ramp.rows, row, lit), area, markup)
