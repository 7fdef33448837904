"""Draws the ramp with all that is on it."""

from collections.abc import Collection
from math import floor

from pygame import Vector2

from game.rules.doodle.tiles import Tile
from game.rules.moves import Cell
from game.ui.doodle import ramp_art
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.shown import Board, Doodler, Slat
from game.ui.doodle.tiles import LOOKS, picture, tile_card
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN_LIGHT, YELLOW
from game.ui.kit.viewport import box
from game.ui.play.portraits import crown

_CROWN = 70


def tile_size(ramp: Perspective, row: float) -> float:
    width, height = ramp.cell_size(round(row))
    return round(min(width * 0.8, height * 0.98))


def draw_board(canvas: Canvas, ramp: Perspective, board: Board, lit: Collection[Cell] = ()) -> None:
    paint_resting_slats(canvas, ramp, board)
    draw_strips(canvas, ramp, board, lit)
    draw_pieces(canvas, ramp, board, lit)


def paint_resting_slats(canvas: Canvas, ramp: Perspective, board: Board) -> None:
    """The bulk of the ramp, which changes so seldom that it can be part of the background."""
    for slat in reversed(board.slats):
        if slat.resting:
            _draw_slat(canvas, ramp, slat)


def draw_strips(canvas: Canvas, ramp: Perspective, board: Board, lit: Collection[Cell]) -> None:
    occupied = {doodler.place for doodler in board.doodlers}
    for slat in reversed(board.slats):
        if not slat.pulled:
            if not slat.resting:
                _draw_slat(canvas, ramp, slat)
            _draw_over_pads(canvas, ramp, slat, lit, occupied)


def draw_pieces(canvas: Canvas, ramp: Perspective, board: Board, lit: Collection[Cell]) -> None:
    for slat in reversed(board.slats):
        if not slat.pulled:
            _draw_tile(canvas, ramp, slat, lit)
    if board.crowned is None:
        crown(canvas, ramp.crown, _CROWN)
    for doodler in board.doodlers:
        doodler.figure.draw_shadow(canvas)
    for doodler in sorted(board.doodlers, key=lambda doodler: (doodler.figure.lift > 0, doodler.figure.foot.y)):
        _draw_doodler(canvas, doodler, board.doodlers.index(doodler) * 0.29)
        _draw_hidden_number(canvas, ramp, board, doodler, lit)
    if board.crowned is not None:
        figure = board.doodlers[board.crowned].figure
        crown(canvas, board.crown or figure.point(0, 0.72), _CROWN, min(1, figure.size * 0.7 / _CROWN))
    for slat in board.slats:
        if slat.pulled:
            _draw_shadow(canvas, ramp, slat)
            _draw_slat(canvas, ramp, slat)
            _draw_over_pads(canvas, ramp, slat, (), ())
            _draw_tile(canvas, ramp, slat, ())


def _draw_slat(canvas: Canvas, ramp: Perspective, slat: Slat) -> None:
    """Pictures are rendered for whole rows and columns. In between, a neighbour's stands in."""
    row, offset = floor(slat.row), round(slat.offset)
    spare = Vector2(ramp.cell_size(row)) - ramp.cell_size(slat.row)
    middle = ramp.centre(slat.row, slat.offset + (ramp.columns + 1) / 2) + slat.pulled
    canvas.put_shrunk(ramp_art.slat(canvas, ramp, row, offset), middle, (spare.x * ramp.columns, spare.y))
    for index, number in enumerate(slat.cells):
        if number:
            at = ramp.centre(slat.row, index + 1 + slat.offset) + slat.pulled
            canvas.put(ramp_art.pad(canvas, ramp, round(slat.row), index + 1 + offset), at)
            canvas.put(canvas.letters(str(number), _number_size(ramp, round(slat.row))), at)


def _draw_over_pads(
    canvas: Canvas, ramp: Perspective, slat: Slat, lit: Collection[Cell], occupied: Collection[object]
) -> None:
    """The few pads that differ from the slat's own: those that are lit, and those whose number is covered."""
    row, offset = round(slat.row), round(slat.offset)
    covered = slat.tile_index if slat.tile else None
    for index, number in enumerate(slat.cells):
        cell = (row, index + 1 + offset)
        hidden = cell in occupied or index == covered
        if number and (hidden or cell in lit):
            at = ramp.centre(slat.row, index + 1 + slat.offset) + slat.pulled + _bob(canvas, cell, lit)
            canvas.put(ramp_art.pad(canvas, ramp, *cell, lit=cell in lit), at)
            if not hidden:
                canvas.put(canvas.letters(str(number), _number_size(ramp, row)), at)


def draw_lit_pad(canvas: Canvas, ramp: Perspective, cell: Cell, number: int) -> None:
    """In front of the ears or the hat of whoever stands below."""
    at = ramp.centre(*cell) + _bob(canvas, cell, [cell])
    canvas.put(ramp_art.pad(canvas, ramp, *cell, lit=True), at)
    canvas.put(canvas.letters(str(number), _number_size(ramp, cell[0])), at + (0, 2))


def _number_size(ramp: Perspective, row: int) -> float:
    width, height = ramp.cell_size(row)
    return round(min(height * 0.6, width * 0.52))


def _draw_shadow(canvas: Canvas, ramp: Perspective, slat: Slat) -> None:
    width, height = ramp.cell_size(slat.row)
    shadow = box(ramp.centre(slat.row, slat.offset + (ramp.columns + 1) / 2), (width * ramp.columns, height * 0.9))
    canvas.darken(shadow.move(slat.pulled.x * 1.2, 0), min(0.25, slat.pulled.length() / 100))


def _bob(canvas: Canvas, cell: Cell, lit: Collection[Cell]) -> Vector2:
    return Vector2(0, -1 + 2.5 * canvas.sway(1.3, cell[1] * 0.1)) if cell in lit else Vector2()


def _draw_tile(canvas: Canvas, ramp: Perspective, slat: Slat, lit: Collection[Cell]) -> None:
    if slat.tile is None:
        return
    column, size = slat.tile_index + 1 + slat.offset, tile_size(ramp, slat.row)
    cell = (round(slat.row), round(column))
    at = ramp.centre(slat.row, column) + slat.pulled + _bob(canvas, cell, lit)
    middle = at - (ramp.cell_size(slat.row)[0] * 0.06, size * 0.08)
    if slat.tile.effect == "swallow":
        canvas.put(canvas.art(picture(slat.tile), size * 1.15), middle, angle=50 * canvas.sway(7))
    elif slat.tile.effect == "foe":
        canvas.shadow(middle + (0, size * 0.36), size)
        canvas.sprite(
            picture(slat.tile), middle - (0, size * (0.12 + 0.03 * canvas.sway(2.6, slat.row / 3))), size * 1.15
        )
    else:
        canvas.put(tile_card(canvas, slat.tile, size), middle)
    _draw_number(canvas, ramp, slat.row, at, slat.cells[slat.tile_index], cell in lit)


def _draw_hidden_number(
    canvas: Canvas, ramp: Perspective, board: Board, doodler: Doodler, lit: Collection[Cell]
) -> None:
    """Whoever wants to push a Doodler needs to see the number that it stands on."""
    if doodler.place and doodler.figure.pose == "idle":
        row, column = doodler.place
        for slat in board.slats:
            if slat.row == row and slat.resting:
                number = slat.cells[column - 1 - int(slat.offset)]
                _draw_number(canvas, ramp, row, ramp.centre(row, column), number, doodler.place in lit)


def _draw_number(canvas: Canvas, ramp: Perspective, row: float, centre: Vector2, number: int, lit: bool) -> None:
    width, height = ramp.cell_size(round(row))
    size = round(min(38, max(23, height * 0.44)))
    plates.badge(
        canvas,
        str(number),
        centre + (width * 0.5 - size * 0.36, height * 0.5 - size * 0.5),
        size,
        YELLOW if lit else GREEN_LIGHT,
    )


def _draw_doodler(canvas: Canvas, doodler: Doodler, phase: float) -> None:
    outfit = {tile.kind: tile for tile in (*doodler.hand, doodler.riding) if tile}.values()
    for tile in outfit:
        if LOOKS[tile.kind].worn.behind:
            _wear(canvas, doodler, tile)
    doodler.figure.draw(canvas, phase)
    for tile in outfit:
        if not LOOKS[tile.kind].worn.behind:
            _wear(canvas, doodler, tile)


def _wear(canvas: Canvas, doodler: Doodler, tile: Tile) -> None:
    figure, (across, up, size, _) = doodler.figure, LOOKS[tile.kind].worn
    ducked = 0.8 if figure.pose in ("crouch", "land") else 1
    image = canvas.art(picture(tile), figure.drawn_at * size)
    canvas.put(image, figure.point(across, up * ducked), zoom=figure.size / figure.drawn_at, angle=figure.angle)
