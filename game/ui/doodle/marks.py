"""What is drawn on the ramp to help a player choose: costs, the pads in reach, traps, and where a fall would end."""

from pygame import FRect, Surface, Vector2
from pygame.math import clamp

from game.rules import Move
from game.rules.doodle.board import DoodleState, drop, in_reach, is_trap
from game.rules.doodle.legal import foes_above
from game.rules.doodle.tiles import Tile
from game.rules.moves import Cell
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.tiles import picture
from game.ui.kit.motion.figure import Figure
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE_LIGHT, INK, RED, WHITE, YELLOW
from game.ui.kit.viewport import Point, box
from game.ui.play.dice.faces import face_row

_DOT_SPACING = 14
_FOOT_OF_THE_RAMP = -0.04
"""The height at which a fall to the ground is marked."""


def draw_turn(canvas: Canvas, figure: Figure, colour: str) -> None:
    """A disc under the Doodler whose turn it is."""
    area = box((0, 0), (figure.drawn_at * 0.9, figure.drawn_at * 0.3))

    def markup() -> str:
        return svg.oval(area, WHITE, 2.5) + svg.oval(area.scale_by(0.8, 0.7), colour)

    if not figure.lift and figure.shadowed:
        disc = canvas.shape(("turn", colour), area.inflate(6, 6), markup)
        canvas.put(disc, figure.foot - (0, 3), zoom=figure.size / figure.drawn_at)


def draw_halo(canvas: Canvas, cell: FRect, trap: bool) -> None:
    """Behind a Doodler or a tile on a lit pad, which would hide nearly all of its light."""
    area = box(cell.center, (round(cell.w + 2), round(cell.h + 4)))
    if not trap:
        plates.glow(canvas, area.inflate(-4, -4), 20)
    plates.plate(canvas, area, RED if trap else YELLOW, 22)


def draw_glow(canvas: Canvas, cell: FRect) -> None:
    """Round a lit pad, whose dice cover much of its yellow."""
    plates.glow(canvas, box(cell.center, (round(cell.w - 8), round(min(cell.h * 0.9, cell.w - 8)))), 20)


def draw_wanted(canvas: Canvas, ramp: Perspective, cell: Cell) -> None:
    """A pad in reach, whose number the next roll must make. Blue and still, since it cannot be clicked yet."""
    rect = ramp.cell_rect(cell)
    area = box((0, 0), (round(rect.w - 6), round(min(rect.h * 0.8, rect.w * 0.96))))

    def markup() -> str:
        radius = min(area.size) * 0.34
        return svg.rounded(area, radius, BLUE_LIGHT, 7, ink=WHITE) + svg.dashed(
            svg.rounded(area, radius, "none", 3), 8, 7
        )

    canvas.put(canvas.shape("wanted", area.inflate(10, 10), markup), rect.center)


def draw_corner_icon(canvas: Canvas, cell: FRect, name: str) -> None:
    size = round(clamp(cell.h * 0.44, 24, 40))
    canvas.sprite(name, (cell.right - size * 0.4, cell.top + size * 0.36), size)


def draw_flight(canvas: Canvas, cell: FRect, tile: Tile) -> None:
    """A kept tile would reach this pad."""
    size = round(clamp(cell.w * 0.38, 24, 42))
    at = Vector2(cell.left + size * 0.36, cell.top + size * 0.45 + 2 * canvas.sway(1.3))
    canvas.put(canvas.haze((size * 1.7, size * 1.7), YELLOW, 1, 0.6), at)
    plates.disc(canvas, at, size, WHITE)
    canvas.sprite(picture(tile), at, size * 0.86)


def draw_cost(canvas: Canvas, area: FRect, move: Move) -> None:
    face_row(canvas, move.dice, area.center, area.h, area.w)


def draw_open_cost(canvas: Canvas, area: FRect) -> None:
    """Dice and a question mark, where the player is to choose which."""
    size = round(min(area.h, area.w / 2))
    canvas.sprite("icons/roll", (area.centerx - size / 2, area.centery), size)
    canvas.sprite("icons/hidden", (area.centerx + size / 2, area.centery), size)


def draw_danger(canvas: Canvas, rect: FRect, move: Move, state: DoodleState) -> None:
    """Sights on what a lit move shoots, and a warning where it leads into a trap."""
    if move.verb == "shoot":
        _aim(canvas, rect)
    elif is_trap(state.strips, state.doodlers[state.turn], move.cell):
        _warn(canvas, rect)


def draw_unlit_foes(canvas: Canvas, ramp: Perspective, state: DoodleState) -> None:
    """What could be shot, and what is a trap. Neither gives a sum away."""
    place = state.doodlers[state.turn]
    for cell, _ in foes_above(state):
        _aim(canvas, ramp.cell_rect(cell))
    for cell in in_reach(state):
        if is_trap(state.strips, place, cell):
            _warn(canvas, ramp.cell_rect(cell))


def _aim(canvas: Canvas, foe: FRect) -> None:
    sights(canvas, foe.center, round(min(foe.h, 64) * 0.9))


def _warn(canvas: Canvas, trap: FRect) -> None:
    """High on the pad, clear of its cost and its number."""
    canvas.sprite("icons/warning", (trap.centerx, trap.top + trap.h * 0.15), round(min(trap.h, 64) * 0.85))


def sights(canvas: Canvas, at: Point, size: float) -> None:
    area = box((0, 0), size * 0.8)

    def markup() -> str:
        ticks = [[Vector2(0, size * reach).rotate(angle) for reach in (0.22, 0.5)] for angle in (0, 90, 180, 270)]
        return "".join(
            svg.oval(area, "none", width, ink=colour) + "".join(svg.line(tick, colour, width) for tick in ticks)
            for colour, width in ((WHITE, 7.5), (RED, 3.5))
        )

    canvas.put(canvas.shape("sights", area.inflate(size * 0.2 + 10, size * 0.2 + 10), markup), at)


def fall_line(ramp: Perspective, state: DoodleState) -> tuple[Vector2, Vector2] | None:
    """Straight down the player's column: to the pad where a fall would end, a black hole, or the foot of the ramp."""
    place = state.doodlers[state.turn]
    if place is None:
        return None
    fall = drop(state.strips, state.doodlers, place)
    stop = fall.end or fall.black_hole
    column = place[1]
    return ramp.point(column, place[0] - 0.9), ramp.point(column, stop[0] - 0.02 if stop else _FOOT_OF_THE_RAMP)


def draw_fall(canvas: Canvas, ramp: Perspective, state: DoodleState, alarming: bool, dotted: bool) -> None:
    """A ring and an arrow where a fall would end, and dots that lead there."""
    line = fall_line(ramp, state)
    if line is None:
        return
    top, bottom = line
    dots = max(1, round(top.distance_to(bottom) / _DOT_SPACING))
    image = dot(canvas, 11, RED) if alarming else dot(canvas, 7, WHITE)
    if dotted:
        for index in range(dots):
            canvas.put(image, top.lerp(bottom, index / dots))
    if end := drop(state.strips, state.doodlers, state.doodlers[state.turn]).end:
        _draw_landing(canvas, ramp.cell_rect(end))
    canvas.sprite("icons/fall" if alarming else "icons/landing", bottom, 44 if alarming else 32)


def _draw_landing(canvas: Canvas, cell: FRect) -> None:
    """A broken ring, since a whole one would look like a pad that is lit."""
    area = box((0, 0), (round(cell.w - 5), round(min(cell.h * 0.82, cell.w))))

    def markup() -> str:
        radius = min(area.size) * 0.34
        rings = svg.rounded(area, radius, "none", 7, ink=INK) + svg.rounded(area, radius, "none", 3.5, ink=WHITE)
        return svg.dashed(rings, 0.5, 12)

    canvas.put(canvas.shape("landing", area.inflate(10, 10), markup), cell.center)


def dot(canvas: Canvas, size: float, colour: str) -> Surface:
    return canvas.shape(("dot", colour), box((0, 0), size + 4), lambda: svg.oval(box((0, 0), size), colour, 2))
