"""The game's box, which stands on the table behind the ramp and holds it up. Written as SVG."""

import math

from pygame import FRect, Vector2

from game.ui.doodle.perspective import Perspective
from game.ui.kit import palette as colours
from game.ui.kit.paint import svg
from game.ui.kit.paint.plates import OUTLINE
from game.ui.kit.viewport import box

_OVERHANG = 118
"""How far it shows on either side of the ramp's top."""
_DEPTH = Vector2(34, -50)
"""From its front left corner to its back left one, as the camera sees it."""
_LID, _LID_SHADE, _LID_LIGHT = "#2fb3c4", "#1f8799", "#8fe3e6"
_BORDER = 7
_PRINT_STEP = 62


def box_rect(ramp: Perspective, table_y: float) -> FRect:
    """Its front. It stands on the table some way behind the ramp's foot, and the ramp rests on its upper edge."""
    left = ramp.point(0.5, ramp.rows)
    foot_y = ramp.point(0, 0).y
    top = left.y + (foot_y - left.y) * 0.22
    bottom = min(max(table_y + 120, (top + foot_y * 1.4) / 2.4), foot_y - 40)
    width = min(2 * (ramp.area.centerx - left.x + _OVERHANG), ramp.area.w - 16)
    return FRect(ramp.area.centerx - width / 2, top, width, bottom - top)


def box_markup(front: FRect) -> str:
    top_left = Vector2(front.topleft)
    top_right = Vector2(front.topright)
    back_right = top_right + (-_DEPTH.x, _DEPTH.y)
    top = [top_left, top_left + _DEPTH, back_right, top_right]
    seam = [top_left.lerp(top[1], 0.45), top_right.lerp(back_right, 0.45)]
    panel = front.inflate(-2 * _BORDER, -2 * _BORDER)
    return "".join(
        [
            _shadow_on_the_table(front),
            svg.polygon(top, colours.ORANGE),
            svg.polygon([top_left, *seam, top_right], _LID_LIGHT),
            svg.line(seam, colours.INK, 2),
            svg.polygon(top, "none", OUTLINE),
            svg.rounded(front, 3, _LID),
            svg.rounded(panel, 6, "none", 2.5, ink=_LID_LIGHT),
            _print(panel),
            _crayon_wave(front),
            svg.rounded(front.move_to(h=9, bottom=front.bottom), 2, colours.INK, 0, 0.16),
            svg.rounded(front, 3, "none", OUTLINE),
        ]
    )


def _shadow_on_the_table(front: FRect) -> str:
    shadow = FRect(front.left - 2, front.bottom - 26, front.w + 30, 36)
    return "".join(svg.rounded(shadow.inflate(more, more / 2), 16, colours.INK, 0, 0.08) for more in (0, 10, 20))


def _print(panel: FRect) -> str:
    """Up each side of the lid a dotted trail hops from pad to pad, among stars. The ramp covers the rest."""
    parts = []
    steps = max(1, int(panel.h // _PRINT_STEP))
    for edge, inward in ((panel.left, 1), (panel.right, -1)):
        pads = []
        for step in range(steps):
            y = panel.bottom - (step + 0.8) * panel.h / (steps + 0.4)
            near, far = (22, 54) if step % 2 == 0 else (54, 20)
            pads.append(Vector2(edge + inward * near, y))
            parts.append(_star(Vector2(edge + inward * far, y - 14), 11 if step % 2 else 8))
        parts.append(svg.dashed(svg.line(pads, colours.WHITE, 3), 0.5, 8))
        for pad in pads:
            parts.append(svg.rounded(box(pad + (0, 2), (26, 11)), 6, _LID_SHADE))
            parts.append(svg.rounded(box(pad, (26, 10)), 5, colours.GREEN_LIGHT))
    return "".join(parts)


def _crayon_wave(front: FRect) -> str:
    """A band of colour along the foot of the lid."""
    crests = max(1, round(front.w / 12))
    wave = [
        (front.left + front.w * step / crests, front.bottom - 26 + 5 * math.sin(step)) for step in range(crests + 1)
    ]
    return svg.polygon([front.bottomleft, *wave, front.bottomright], colours.YELLOW, 2)


def _star(at: Vector2, radius: float) -> str:
    points = [at + Vector2(0, -radius * (0.5 if tip % 2 else 1)).rotate(36 * tip + at.y) for tip in range(10)]
    return svg.polygon(points, colours.YELLOW_LIGHT, 2, ink=colours.YELLOW_LIGHT)
