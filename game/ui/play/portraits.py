"""A player's portrait in a medallion, the crown on it, and the banner that says whose turn it is."""

from functools import partial

from pygame import FRect, Vector2

from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE, tint
from game.ui.kit.viewport import Point, box
from game.ui.play.characters import Role, wins, your_turn

# These are shares of the medallion's size.
_SHEET = Vector2(1.36, 1.26)
"""With room for the badge, which sticks out."""
_INNER_DISC = 0.82
_CHARACTER = 0.92
_CHARACTER_RISE = 0.07
_ROBOT = 0.62
_ROBOT_PLACE = Vector2(-0.36, 0.3)
_TEAM = 0.52
_TEAM_PLACE = Vector2(0.36, -0.3)
_THIN_OUTLINE = 1 / 18

_CROWN_RIM = (0.5, 0.9)

_BANNER_PLACE = Vector2(24, 52)
"""From the middle of the area's top edge."""
_BANNER_HEIGHT = 66
_BANNER_MARGINS = 96
_BANNER_PORTRAIT = 82


def portrait(canvas: Canvas, role: Role, at: Point, size: float, pose: str = "idle") -> None:
    key = ("portrait", role.character, role.badge, role.in_team, pose)
    image = canvas.stamp(key, (size * _SHEET.x, size * _SHEET.y), partial(_paint_portrait, role, size, pose))
    canvas.put(image, at)


def _paint_portrait(role: Role, size: float, pose: str, sheet: Canvas) -> None:
    middle = Vector2(sheet.rect.center)
    colour = role.character.colour
    disc = box((0, 0), size)
    rim = svg.oval(disc, colour, min(plates.OUTLINE, size * _THIN_OUTLINE))
    inside = svg.oval(disc.scale_by(_INNER_DISC), tint(colour))
    sheet.put(sheet.shape(("medallion", colour), disc.inflate(5, 5), lambda: rim + inside), middle)
    sheet.sprite(f"{role.character.folder}/{pose}", middle - (0, size * _CHARACTER_RISE), size * _CHARACTER)
    if role.badge:
        sheet.sprite(role.badge, middle + _ROBOT_PLACE * size, size * _ROBOT)
    if role.in_team:
        badge = box((0, 0), size * _TEAM)
        at = middle + _TEAM_PLACE * size
        sheet.put(sheet.drawing(svg.oval(badge, WHITE, badge.w * _THIN_OUTLINE), badge.inflate(5, 5)), at)
        sheet.sprite("icons/team", at, badge.w * _INNER_DISC)


def crown(canvas: Canvas, head: Point, width: float, zoom: float = 1) -> None:
    canvas.put(canvas.art("props/crown", width), head, anchor=_CROWN_RIM, zoom=zoom)


def banner(canvas: Canvas, area: FRect, role: Role, won: bool) -> None:
    """Whose turn it is, large enough for the other side of the room."""
    line = wins(role.name) if won else your_turn(role.name)
    letters = canvas.letters(line, size=36, width=480)
    sign = box(area.midtop + _BANNER_PLACE, (letters.width / canvas.scale + _BANNER_MARGINS, _BANNER_HEIGHT))
    plates.plate(canvas, sign, tint(role.character.colour), radius=30)
    canvas.put(letters, (sign.centerx + 20, sign.centery - 3))
    portrait(canvas, role, (sign.left + 6, sign.centery), _BANNER_PORTRAIT, "win" if won else "idle")
