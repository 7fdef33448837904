"""The ramp's frame, slats and pads, written as SVG in the ramp's own perspective."""

from collections.abc import Iterable
from itertools import pairwise

from pygame import FRect, Surface, Vector2

from game.ui.doodle.perspective import Perspective
from game.ui.kit import palette as colours
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.viewport import box

_TABLE_EDGE = 400 / 900
"""How far down the backdrop the table begins."""
_RAIL = 0.24
_SQUARES = "#b9d9ec"


def paint_frame(canvas: Canvas, ramp: Perspective) -> None:
    canvas.paint_over(_frame(ramp, canvas.rect.h * _TABLE_EDGE))


def _frame(ramp: Perspective, table_y: float) -> str:
    left, right, top = 0.5 - _RAIL, ramp.columns + 0.5 + _RAIL, ramp.rows + 0.08
    board = ramp.corners(left, right, -0.06, top)
    low_left, low_right, high_right, high_left = board
    thickness = Vector2(0, 15)
    floor = max(table_y + 40, (high_left.y + low_left.y * 1.6) / 2.6)
    feet = [Vector2(low_left.x - 22, floor), Vector2(low_right.x + 22, floor)]
    shadow = [low_left + (-8, 24), low_right + (34, 26), feet[1] + (62, -6), feet[0] + (20, -6)]
    parts = [_soft_shadow(shadow)]
    for shoulder, foot, base in zip((high_left, high_right), feet, (low_left, low_right), strict=True):
        hinge = shoulder.lerp(base, 0.06).move_towards(ramp.crown, 8)
        parts.append(svg.oval(box(foot + (6, 8), (58, 16)), colours.INK, 0, 0.2))
        parts.append(_beam(hinge.lerp(foot, 0.7), shoulder.lerp(base, 0.62).move_towards(ramp.crown, 8), 9))
        parts.append(_beam(hinge, foot, 17))
    parts.append(_header(ramp, high_left, high_right))
    parts.append(
        svg.polygon([low_left, low_right, low_right + thickness, low_left + thickness], colours.WOOD_SHADE, 3.2)
    )
    parts.append(svg.polygon(board, colours.WOOD, 3.2))
    parts.append(svg.polygon(ramp.corners(0.5, ramp.columns + 0.5, -0.02, ramp.rows + 0.02), "#9a6238", 2))
    for plank in range(1, ramp.columns * 3):  # They show where a strip has slid away.
        ends = [ramp.point(0.5 + plank / 3, height) for height in (0, ramp.rows)]
        parts.append(svg.line(ends, "#784a2e", 2))
    for column in (left + 0.07, right - _RAIL + 0.07):
        parts.append(svg.line([ramp.point(column, 0), ramp.point(column, ramp.rows)], colours.WOOD_LIGHT, 3.5))
    for row in range(ramp.rows):
        for column in (left + _RAIL / 2, right - _RAIL / 2):
            parts.append(svg.oval(box(ramp.point(column, row + 0.5), (6, 5)), colours.WOOD_SHADE))
    return "".join(parts)


def _header(ramp: Perspective, left: Vector2, right: Vector2) -> str:
    """An arched board with a chequered finishing line, and a cushion for the crown."""
    arch = [left.lerp(right, step / 24) - (0, 20 + 34 * (1 - (step / 12 - 1) ** 2) ** 1.5) for step in range(25)]
    parts = [svg.polygon([left + (0, 6), *arch, right + (0, 6)], colours.WOOD, 3.2)]
    parts.append(svg.line([point + (0, 6) for point in arch[1:-1]], colours.WOOD_LIGHT, 3.5))
    squares = max(8, round((right.x - left.x) / 9))
    side = (right.x - left.x - 8) / squares
    parts.append(svg.rounded(FRect(left.x + 4, left.y - 2 * side - 1, squares * side, 2 * side), 1, colours.WHITE, 2))
    for index in range(squares):
        square = FRect(left.x + 4 + index * side, left.y - side * (1 + index % 2) - 1, side, side)
        parts.append(svg.rounded(square, 0, colours.INK))
    parts.append(svg.rounded(box(ramp.crown + (0, 3), (92, 22)), 11, colours.RED, 3))
    parts.append(svg.line([ramp.crown + (-34, 0), ramp.crown + (20, 0)], colours.RED_LIGHT, 4))
    return "".join(parts)


def _beam(start: Vector2, end: Vector2, width: float) -> str:
    return (
        svg.line([start, end], colours.INK, width + 6.4)
        + svg.line([start, end], colours.WOOD_SHADE, width)
        + svg.line([start - (width / 5, 0), end - (width / 5, 2)], colours.WOOD, width / 2.2)
    )


def _blob(points: Iterable[Vector2], colour: str, rounding: float) -> str:
    """A polygon that a wide stroke has grown and rounded."""
    return svg.polygon(points, colour, rounding, ink=colour)


def _soft_shadow(corners: list[Vector2]) -> str:
    middle = sum(corners, Vector2()) / len(corners)
    layers = ([corner.move_towards(middle, -spread) for corner in corners] for spread in (15, 8, 1))
    return "".join(svg.polygon(layer, colours.INK, opacity=0.08) for layer in layers)


def slat(canvas: Canvas, ramp: Perspective, row: int, offset: int) -> Surface:
    """Squared paper on cardboard, centred on the middle of its row. The top one is golden."""
    left, right, low, high = offset + 0.47, offset + ramp.columns + 0.53, row - 0.9, row - 0.02
    width, height = ramp.cell_size(row)
    area = box(ramp.centre(row, offset + (ramp.columns + 1) / 2), (width * (ramp.columns + 0.6) + 16, height + 16))

    def markup() -> str:
        face, edge = ramp.corners(left, right, low, high), Vector2(0, min(6, height * 0.09))
        paper, squares = (colours.YELLOW_LIGHT, "#f3cd6b") if row == ramp.rows else (colours.PAPER, _SQUARES)
        parts = [
            svg.polygon([face[0], face[1], face[1] + edge, face[0] + edge], "#d9b783", 2.4),
            svg.polygon(face, paper),
        ]
        for index in range(1, ramp.columns * 4):
            column = offset + 0.5 + index / 4
            parts.append(svg.line([ramp.point(column, low), ramp.point(column, high)], squares, 1.1))
        for level in (low + (high - low) * index / 3 for index in (1, 2)):
            parts.append(svg.line([ramp.point(left, level), ramp.point(right, level)], squares, 1.1))
        return "".join(parts) + svg.polygon(face, "none", 2.4)

    return canvas.shape(("slat", ramp.rows, ramp.columns, row), area, markup)


def pad(canvas: Canvas, ramp: Perspective, row: int, column: int, lit: bool = False) -> Surface:
    """A blob of crayon, centred on its cell. A lit one has a heavy outline, since some eyes see no yellow in it."""
    width, height = ramp.cell_size(row)
    rounding = min(width, height) * 0.42
    across, along = 0.42 - rounding / 2 / width, 0.33 - rounding / 2 / height
    middle = row - 0.46

    def markup() -> str:
        body = ramp.corners(column - across, column + across, middle - along, middle + along)
        fill, dark, light = (
            (colours.YELLOW, colours.INK, colours.YELLOW_LIGHT) if lit else (colours.GREEN, "#3f8634", "#a2dc6c")
        )
        steps = [(column - 0.3 + 0.6 * index / 9, middle + (0.2 if index % 2 else -0.2)) for index in range(10)]
        strokes = [(ramp.point(x - (0.05 if y < middle else -0.05), y)) for x, y in steps]
        return (
            (_blob(body, colours.WHITE, rounding + 16) if lit else "")
            + _blob(body, dark, rounding + (10 if lit else 5))
            + _blob(body, fill, rounding)
            + "".join(svg.line(pair, light, min(width, height) * 0.07, 0.7) for pair in pairwise(strokes))
        )

    return canvas.shape(
        ("pad", ramp.rows, row, lit), box(ramp.centre(row, column), (width * 1.1 + 14, height + 16)), markup
    )
