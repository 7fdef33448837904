"""What is drawn over the ramp to help a player choose: costs, where a fall would end, the odds and wrong sums."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from pygame import FRect, Surface, Vector2

from game.rules import Move
from game.rules.doodle.board import DoodleState, drop, is_trap, reach, tile_at
from game.rules.doodle.dice import VALUE
from game.rules.doodle.legal import foes_above
from game.rules.doodle.tiles import Tile
from game.rules.moves import Face
from game.ui.doodle import lines
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.tiles import picture
from game.ui.kit.motion.figure import Figure
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE_LIGHT, GREEN, INK, PAPER, RED, RED_LIGHT, WHITE, YELLOW
from game.ui.kit.text.words import shown
from game.ui.kit.viewport import Point, box
from game.ui.play.dice.faces import face_row


def draw_turn(canvas: Canvas, figure: Figure, colour: str) -> None:
    """A disc under the Doodler whose turn it is."""
    area = box((0, 0), (figure.drawn_at, figure.drawn_at * 0.34))

    def markup() -> str:
        return svg.oval(area, WHITE, 2.5) + svg.oval(area.scale_by(0.8, 0.7), colour)

    if not figure.lift and figure.shadowed:
        disc = canvas.shape(("turn", colour), area.inflate(6, 6), markup)
        canvas.put(disc, figure.foot - (0, 3), zoom=figure.size / figure.drawn_at)


def draw_halo(canvas: Canvas, cell: FRect, trap: bool) -> None:
    """Behind a Doodler or a tile on a lit pad, which would hide nearly all of its light."""
    area = box(cell.center, (round(cell.w + 4), round(cell.h + 6)))
    if not trap:
        plates.glow(canvas, area.inflate(-4, -4), 20)
    plates.plate(canvas, area, RED if trap else YELLOW, 22)


def draw_flight(canvas: Canvas, cell: FRect, tile: Tile) -> None:
    """A kept tile would reach this pad."""
    size = round(min(42, max(24, cell.w * 0.38)))
    at = Vector2(cell.left + size * 0.42, cell.centery + size * 0.2 + 2 * canvas.sway(1.3))
    canvas.put(canvas.haze((size * 1.7, size * 1.7), YELLOW, 1, 0.6), at)
    plates.disc(canvas, at, size, WHITE)
    canvas.sprite(picture(tile), at, size * 0.86)


def draw_cost(canvas: Canvas, rect: FRect, move: Move, state: DoodleState) -> None:
    """The dice that a lit pad would cost, in small: above its number, or at the feet of what is on it."""
    if move.verb == "shoot":
        sights(canvas, rect.center, round(min(rect.h, 64) * 0.9))
    elif is_trap(state.strips, state.doodlers[state.turn], move.cell):
        _warn(canvas, rect)
    size = min(26, max(18, rect.h * 0.36))
    if move.cell in state.doodlers or tile_at(state.strips, move.cell):
        face_row(canvas, move.dice, (rect.centerx - rect.w * 0.17, rect.bottom - size * 0.8), size, rect.w * 0.66)
    else:
        face_row(canvas, move.dice, (rect.centerx, rect.top + size * 0.25), size, rect.w - 2)


def draw_unlit_foes(canvas: Canvas, ramp: Perspective, state: DoodleState) -> None:
    """For a player who adds alone: what could be shot, and what is a trap. Neither gives a sum away."""
    place = state.doodlers[state.turn]
    for cell, _ in foes_above(state):
        sights(canvas, ramp.centre(*cell), round(min(ramp.cell_rect(cell).h, 64) * 0.9))
    for cell in reach(state.strips, place):
        if is_trap(state.strips, place, cell):
            _warn(canvas, ramp.cell_rect(cell))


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


def draw_fall(canvas: Canvas, ramp: Perspective, state: DoodleState, colour: str) -> None:
    """A dotted line down to a ring, where a fall would end. It runs beside the numbers, so as to hide none."""
    place = state.doodlers[state.turn]
    if place is None:
        return
    end, column = drop(state.strips, state.doodlers, place).end, place[1]
    home, _ = ramp.stand(None, state.turn, len(state.doodlers))
    ring = ramp.cell_rect(end).inflate(-3, -6) if end else box(home - (0, 12), (84, 34))
    stop = Vector2(ring.left + 4, ring.top + 4)
    way = [ramp.point(column - 0.46, place[0] - 0.6), *([] if end else [ramp.point(column - 0.46, -0.3)]), stop]
    for first, last in pairwise(way):
        dots = max(1, round(first.distance_to(last) / 15))
        for index in range(1, dots + 1):
            canvas.put(_dot(canvas, 8, colour), first.lerp(last, index / dots))
    area = box((0, 0), (round(ring.w), round(ring.h)))

    def markup() -> str:
        # Broken, since a whole ring would look like a pad that is lit.
        return svg.dashed(svg.rounded(area, 20, "none", 7.5) + svg.rounded(area, 20, "none", 4, ink=colour), 8, 13)

    canvas.put(canvas.shape(("fall", colour), area.inflate(10, 10), markup), ring.center)
    plates.disc(canvas, stop, 36, BLUE_LIGHT)
    canvas.sprite("icons/fall", stop, 32)


def in_words(chance: Fraction) -> tuple[int, int]:
    """As so many in ten; or in a hundred or more, where tenths would call it certain or impossible."""
    out_of = 10
    while 0 < chance < 1 and round(chance * out_of) in (0, out_of):
        out_of *= 10
    return round(chance * out_of), out_of


def draw_odds(canvas: Canvas, area: FRect, chance: Fraction) -> None:
    """The owl, and the chance that the next roll succeeds as a filled disc."""
    disc = box((0, 0), round(min(136, area.h - 72)))
    middle = area.centery - 26
    plates.plate(canvas, area)
    canvas.sprite("props/owl", (area.left + 62, middle), 104)

    def markup() -> str:
        rim = [Vector2(0, disc.top).rotate(360 * float(chance) * step / 48) for step in range(49)]
        wedge = svg.polygon([Vector2(), *rim], GREEN, 2.5 * (chance < 1)) if chance else ""
        return svg.oval(disc, RED_LIGHT) + wedge + svg.oval(disc, "none", 3.2)

    canvas.put(canvas.shape(("odds", chance), disc.inflate(6, 6), markup), (area.centerx, middle))
    for outcome, mood, colour, y in (("roll", "happy", GREEN, middle - 25), ("fall", "sad", RED_LIGHT, middle + 25)):
        key = box((area.right - 62, y), (96, 44))
        plates.well(canvas, key, colour)
        canvas.sprite(f"icons/{outcome}", (key.left + 26, y + 2), 36)
        canvas.sprite(f"icons/{mood}", (key.right - 26, y + 2), 36)
    canvas.text(lines.odds(*in_words(chance)), (area.centerx, middle + disc.h / 2 + 28), 34, area.w - 40)


def draw_wrong_sum(canvas: Canvas, area: FRect, dice: Sequence[Face], wanted: int) -> None:
    """The picked dice and the pad, each counted out in pips, one row above the other."""
    total = sum(VALUE[face] for face in dice)
    step = min(26.0, (min(area.w, 820) - 300) / max(total, wanted))
    sheet = box((area.centerx, area.top + 76), (290 + step * max(total, wanted), 132))
    plates.plate(canvas, sheet)
    top, bottom, left = sheet.top + 36, sheet.bottom - 42, sheet.left + 270
    face_row(canvas, dice, (sheet.left + 96, top), 44, 160)
    canvas.text(shown("= {sum}", sum=total), (sheet.left + 216, top), 32)
    plates.plate(canvas, box((sheet.left + 216, bottom), (70, 50)), GREEN)
    canvas.text(str(wanted), (sheet.left + 216, bottom - 2), 32)
    for y, count, other in ((top, total, wanted), (bottom, wanted, total)):
        for index in range(max(count, other)):
            # Black where the rows agree, red for what is too much, and a ring for what is missing.
            colour = PAPER if index >= count else RED if index >= other else INK
            canvas.put(_dot(canvas, round(step * 0.74), colour), (left + index * step, y))


def _dot(canvas: Canvas, size: float, colour: str) -> Surface:
    return canvas.shape(("dot", colour), box((0, 0), size + 4), lambda: svg.oval(box((0, 0), size), colour, 2))
