"""A player's picture in a medallion, the crown on it, and the banner that says whose turn it is."""

from pygame import FRect, Vector2

from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import tint
from game.ui.kit.viewport import Point, box
from game.ui.play.characters import Role, wins, your_turn


def portrait(canvas: Canvas, role: Role, at: Point, size: float, pose: str = "idle", zoom: float = 1) -> None:
    def paint(sheet: Canvas) -> None:
        middle, disc, colour = Vector2(sheet.rect.center), box((0, 0), size), role.character.colour
        markup = svg.oval(disc, colour, min(3.2, size / 18)) + svg.oval(disc.scale_by(0.82), tint(colour))
        sheet.put(sheet.shape(("medallion", colour), disc.inflate(5, 5), lambda: markup), middle)
        sheet.sprite(f"{role.character.folder}/{pose}", middle - (0, size * 0.07), size * 0.92)
        if role.robot:
            sheet.sprite(role.robot, middle + Vector2(-0.36, 0.3) * size, size * 0.62)

    canvas.put(
        canvas.stamp(("portrait", role.character, role.kind, pose), (size * 1.36, size * 1.26), paint), at, zoom=zoom
    )


def crown(canvas: Canvas, head: Point, width: float, zoom: float = 1) -> None:
    canvas.put(canvas.art("props/crown", width), head, anchor=(0.5, 0.9), zoom=zoom)


def banner(canvas: Canvas, area: FRect, role: Role, won: bool) -> None:
    """Whose turn it is, large enough for the other side of the room."""
    letters = canvas.letters((wins if won else your_turn)(role.name), 36, width=480)
    sign = box((area.centerx + 24, area.top + 52), (letters.width / canvas.scale + 96, 66))
    plates.plate(canvas, sign, tint(role.character.colour), 30)
    canvas.put(letters, (sign.centerx + 20, sign.centery - 3))
    portrait(canvas, role, (sign.left + 6, sign.centery), 82, "win" if won else "idle")
