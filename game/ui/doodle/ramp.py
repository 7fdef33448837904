"""Draws the ramp with all that is on it."""

from collections.abc import Collection

from pygame import FRect, Vector2

from game.rules.doodle.tiles import Tile
from game.rules.moves import Cell
from game.ui.doodle import ramp_art, slat_art
from game.ui.doodle.numbers import draw_numbers, numbers_of
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.shown import Doodler, ShownRamp, Slat
from game.ui.doodle.tiles import LOOKS, picture, tile_card
from game.ui.kit.paint.canvas import Canvas
from game.ui.play.portraits import crown

_CROWN = 62
_GHOST = 0.6
"""How much shows of a strip that is only where a move would take it."""
_LARGEST_TILE = 120


def tile_size(perspective: Perspective, row: float) -> float:
    width, height = perspective.cell_size(round(row))
    return round(min(width * 0.8, height * (1.1 if perspective.roomy else 0.96), _LARGEST_TILE))


def tile_spot(perspective: Perspective, row: float, column: float) -> Vector2:
    return perspective.centre(row, perspective.piece_column(column)) - (0, tile_size(perspective, row) * 0.07)


def draw_ramp(canvas: Canvas, perspective: Perspective, ramp: ShownRamp, lit: Collection[Cell] = ()) -> None:
    """All at once, for the book, the editor and thumbnails. A game draws its marks between these layers."""
    paint_resting_slats(canvas, perspective, ramp)
    draw_moving_slats(canvas, perspective, ramp)
    for cell in lit:
        draw_lit_pad(canvas, perspective, cell)
    draw_pieces(canvas, perspective, ramp, lit)
    draw_crown(canvas, perspective, ramp)
    draw_numbers(canvas, numbers_of(perspective, ramp))


def paint_resting_slats(canvas: Canvas, perspective: Perspective, ramp: ShownRamp) -> None:
    """The bulk of the ramp, which changes so seldom that it can be part of the background."""
    for slat in reversed(ramp.slats):
        if slat.resting:
            _draw_slat(canvas, perspective, slat)


def draw_moving_slats(canvas: Canvas, perspective: Perspective, ramp: ShownRamp) -> None:
    for slat in reversed(ramp.slats):
        if slat.ghost:
            _draw_ghost(canvas, perspective, slat)
        elif not (slat.resting or slat.pulled):
            _draw_slat(canvas, perspective, slat)


def draw_lit_pad(canvas: Canvas, perspective: Perspective, cell: Cell) -> None:
    canvas.put(ramp_art.pad(canvas, perspective, *cell, lit=True), perspective.centre(*cell) + _bob(canvas, cell))


def draw_pieces(canvas: Canvas, perspective: Perspective, ramp: ShownRamp, lit: Collection[Cell]) -> None:
    for slat in reversed(ramp.slats):
        if not slat.pulled:
            _draw_tiles(canvas, perspective, slat, lit)
    for doodler in ramp.doodlers:
        doodler.figure.draw_shadow(canvas)
    for doodler in sorted(ramp.doodlers, key=lambda doodler: (doodler.figure.lift > 0, doodler.figure.foot.y)):
        _draw_doodler(canvas, doodler, phase=ramp.doodlers.index(doodler) * 0.29)
    for slat in ramp.slats:
        if slat.pulled:
            _draw_shadow(canvas, perspective, slat)
            _draw_slat(canvas, perspective, slat)
            _draw_tiles(canvas, perspective, slat, lit=())


def draw_crown(canvas: Canvas, perspective: Perspective, ramp: ShownRamp) -> None:
    if ramp.crowned is None:
        crown(canvas, perspective.crown, _CROWN)
    else:
        figure = ramp.doodlers[ramp.crowned].figure
        crown(canvas, ramp.crown or figure.point(0, 0.72), _CROWN, min(1, figure.size * 0.7 / _CROWN))


def crown_rect(perspective: Perspective) -> FRect:
    return FRect(0, 0, _CROWN, _CROWN * 0.8).move_to(midbottom=perspective.crown)


def _draw_slat(canvas: Canvas, perspective: Perspective, slat: Slat) -> None:
    slat_art.draw_slat(canvas, perspective, slat.row, slat.offset + slat.dragged, slat.pulled)
    _draw_pads(canvas, perspective, slat)


def _draw_ghost(canvas: Canvas, perspective: Perspective, slat: Slat) -> None:
    slat_art.draw_ghost(canvas, perspective, slat.row, slat.offset)
    _draw_pads(canvas, perspective, slat, _GHOST)


def _draw_pads(canvas: Canvas, perspective: Perspective, slat: Slat, alpha: float = 1) -> None:
    for index, _ in slat.pads():
        at = perspective.centre(slat.row, slat.column(index)) + slat.pulled
        canvas.put(ramp_art.pad(canvas, perspective, *slat.cell(index)), at, alpha=alpha)


def _draw_shadow(canvas: Canvas, perspective: Perspective, slat: Slat) -> None:
    shadow = perspective.strip_rect(slat.row, slat.offset).scale_by(1, 0.9).move(slat.pulled.x * 1.2, 0)
    canvas.darken(shadow, min(0.25, slat.pulled.length() / 100))


def _bob(canvas: Canvas, cell: Cell) -> Vector2:
    return Vector2(0, -1 + 2.5 * canvas.sway(1.3, cell[1] * 0.1))


def _draw_tiles(canvas: Canvas, perspective: Perspective, slat: Slat, lit: Collection[Cell]) -> None:
    size = tile_size(perspective, slat.row)
    for index, tile in slat.tiles.items():
        at = tile_spot(perspective, slat.row, slat.column(index)) + slat.pulled
        if slat.cell(index) in lit:
            at += _bob(canvas, slat.cell(index))
        if tile.effect == "swallow":
            canvas.sprite(picture(tile), at + (2 * canvas.sway(3.1), 2 * canvas.sway(3.1, 0.25)), size * 1.15)
        elif tile.effect == "foe":
            hover = 0.1 + 0.03 * canvas.sway(2.6, slat.row / 3)
            canvas.shadow(at + (0, size * 0.36), size)
            canvas.sprite(picture(tile), at - (0, size * hover), size * 1.12)
        else:
            canvas.put(tile_card(canvas, tile, size), at)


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
    figure = doodler.figure
    worn = LOOKS[tile.kind].worn
    ducked = 0.8 if figure.pose in ("crouch", "land") else 1
    image = canvas.art(picture(tile), figure.drawn_at * worn.size)
    canvas.put(
        image, figure.point(worn.across, worn.up * ducked), zoom=figure.size / figure.drawn_at, angle=figure.angle
    )
