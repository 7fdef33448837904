"""The game's box, which stands on the table behind the ramp and holds it up."""

import math

from pygame import FRect, Vector2

from game.ui.doodle.perspective import Perspective
from game.ui.kit import palette as colours
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.plates import OUTLINE
from game.ui.kit.viewport import box

_OVERHANG = 118
"""How far it shows on either side of the ramp's top."""
_DEPTH = Vector2(34, -50)
"""From its front left corner to its back left one, as the camera sees it."""
_LID = "#2b86cc"
_LID_LIGHT = "#7cc6f2"
_LID_SHARE = 0.62
"""Of the box's depth."""
_NOTCH = Vector2(17, 11)
_MOON_RADIUS = 22
_STARS = ((22, 0.08, 5), (78, 0.07, 7), (58, 0.5, 8), (20, 0.6, 6), (44, 0.76, 5))
"""Each so many units from the lid's end, so far down it, and so large."""
_HOPS = ((16, 0.84), (30, 0.68), (40, 0.58), (36, 0.42))


def box_rect(ramp: Perspective, table_y: float) -> FRect:
    """Its front. It stands on the table some way behind the ramp's foot, and the ramp rests on its upper edge."""
    left = ramp.point(0.5, ramp.rows)
    foot_y = ramp.point(0, 0).y
    top = left.y + (foot_y - left.y) * 0.22
    bottom = min(max(table_y + 120, (top + foot_y * 1.4) / 2.4), foot_y - 40)
    width = min(2 * (ramp.area.centerx - left.x + _OVERHANG), ramp.area.w - 16)
    return FRect(ramp.area.centerx - width / 2, top, width, bottom - top)


def paint_box(canvas: Canvas, front: FRect) -> None:
    """It stands on its long edge, with the lid's picture towards the players."""
    area = front.inflate(80, 2 * -_DEPTH.y + 20)
    canvas.put(canvas.drawing(_shadow_on_the_table(front) + _top(front) + _lid(front), area), area.center)


def _shadow_on_the_table(front: FRect) -> str:
    shadow = FRect(front.left - 2, front.bottom - 26, front.w + 20, 36)
    return "".join(svg.rounded(shadow.inflate(more, more / 2), 16, colours.INK, 0, 0.08) for more in (0, 10, 20))


def _top(front: FRect) -> str:
    """The lid's rim, with a notch for the thumb at each end, and behind it the white of the box's lower half."""
    left = Vector2(front.topleft)
    right = Vector2(front.topright)
    back_left = left + _DEPTH
    back_right = right + (-_DEPTH.x, _DEPTH.y)
    seam_left = left.lerp(back_left, _LID_SHARE)
    seam_right = right.lerp(back_right, _LID_SHARE)
    parts = [
        svg.polygon(
            [seam_left + (3, 1), back_left + (3, 2), back_right + (-3, 2), seam_right + (-3, 1)], colours.PAPER, OUTLINE
        ),
        svg.polygon([left, seam_left, seam_right, right], _LID_LIGHT, OUTLINE),
    ]
    for middle in (seam_left + (_NOTCH.x * 2, 0), seam_right - (_NOTCH.x * 2, 0)):
        notch = [middle + Vector2(1, 0).rotate(angle).elementwise() * _NOTCH for angle in range(0, 181, 20)]
        parts.append(svg.polygon(notch, colours.PAPER_SHADE, 2))
    return "".join(parts)


def _lid(front: FRect) -> str:
    """A night sky over green hills. The ramp covers all but its two ends."""
    parts = [svg.rounded(front, 3, _LID)]
    for edge, inward in ((front.left, 1), (front.right, -1)):
        for across, down, radius in _STARS:
            parts.append(_star(Vector2(edge + inward * across, front.top + front.h * down), radius))
        hops = [Vector2(edge + inward * across, front.top + front.h * down) for across, down in _HOPS]
        parts.append(svg.dashed(svg.line(hops, colours.WHITE, 3), 0.5, 8))
    moon = min(_MOON_RADIUS, front.h * 0.12)
    parts.append(_moon(Vector2(front.left + moon * 1.9, front.top + front.h * 0.26), moon))
    parts.append(_planet(Vector2(front.right - moon * 2.1, front.top + front.h * 0.26), moon * 0.8))
    steps = max(1, round(front.w / 12))
    hills = [
        (front.left + front.w * step / steps, front.bottom - 30 + 9 * math.sin(step / 2.2)) for step in range(steps + 1)
    ]
    parts.append(svg.polygon([front.bottomleft, *hills, front.bottomright], colours.GREEN))
    parts.append(svg.rounded(front.inflate(-8, -8), 2, "none", 6, ink=colours.YELLOW))
    return "".join(parts) + svg.rounded(front, 3, "none", OUTLINE)


def _moon(at: Vector2, radius: float) -> str:
    """Like all the print it has no outline, so that nobody takes it for a piece."""
    bite = at + Vector2(0.5, -0.3) * radius
    return svg.oval(box(at, 2 * radius), colours.YELLOW_LIGHT) + svg.oval(box(bite, 1.6 * radius), _LID)


def _planet(at: Vector2, radius: float) -> str:
    reach = Vector2(1.6, -0.5) * radius
    return svg.oval(box(at, 2 * radius), colours.ORANGE) + svg.line([at - reach, at + reach], colours.YELLOW_LIGHT, 5)


def _star(at: Vector2, radius: float) -> str:
    points = [at + Vector2(0, -radius * (0.5 if tip % 2 else 1)).rotate(36 * tip + at.y) for tip in range(10)]
    return svg.polygon(points, colours.YELLOW_LIGHT, 2, ink=colours.YELLOW_LIGHT)
