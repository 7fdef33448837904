"""How a tile looks and sounds, and how a Doodler wears it. A new kind of tile gets its row in LOOKS."""

from typing import NamedTuple

from pygame import Surface, Vector2

from game.rules.doodle.tiles import ARROWS, Tile
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE_LIGHT, ORANGE, PINK, PURPLE_LIGHT, TEAL_LIGHT, WHITE, YELLOW_LIGHT, shade, tint
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box
from game.ui.play.dice.faces import face_row


class Worn(NamedTuple):
    """In a Doodler's sizes, from between its feet."""

    across: float
    up: float
    size: float
    behind: bool = False


class TileLook(NamedTuple):
    """The picture is assets/art/tiles/KIND.svg, and the sound assets/sounds/KIND.ogg."""

    name: Line
    explanation: Line
    worn: Worn


LOOKS = {
    "spring": TileLook(
        spoken("Spring"), spoken("Land on a spring to bounce along one of its arrows."), Worn(0, 0.02, 0.5, True)
    ),
    "trampoline": TileLook(
        spoken("Trampoline"), spoken("Land on a trampoline to bounce along one of its arrows."), Worn(0, 0, 0.8, True)
    ),
    "shoes": TileLook(
        spoken("Spring shoes"), spoken("Keep the shoes for a free jump along an arrow."), Worn(0.2, 0.08, 0.38)
    ),
    "propeller": TileLook(
        spoken("Propeller"), spoken("Keep the propeller for a free flight along its arrow."), Worn(0, 0.8, 0.4)
    ),
    "rocket": TileLook(
        spoken("Rocket"), spoken("Keep the rocket for a free flight along an arrow."), Worn(-0.38, 0.52, 0.62, True)
    ),
    "shield": TileLook(spoken("Shield"), spoken("A shield saves you from one fall."), Worn(0.36, 0.34, 0.4)),
    "ufo": TileLook(
        spoken("Flying saucer"),
        spoken("Shoot the flying saucer, or catch it from the side. Never jump straight up into it!"),
        Worn(0.42, 0.8, 0.36, True),
    ),
    "monster": TileLook(
        spoken("Monster"),
        spoken("Shoot the monster, or catch it from the side. Never jump straight up into it!"),
        Worn(-0.4, 0.12, 0.34),
    ),
    "black_hole": TileLook(
        spoken("Black hole"), spoken("The black hole sends you back to the ground."), Worn(0, 0, 0.5, True)
    ),
}

_CARD_COLOURS = {"bounce": TEAL_LIGHT, "fly": BLUE_LIGHT, "shield": YELLOW_LIGHT, "foe": PINK, "swallow": PURPLE_LIGHT}
_ARROW = [(-0.1, 0.05), (-0.1, -0.05), (0, -0.05), (0, -0.125), (0.15, 0), (0, 0.125), (0, 0.05)]


def picture(tile: Tile) -> str:
    return f"tiles/{tile.kind}"


def _picture_drop(tile: Tile) -> float:
    """A picture makes way for the arrows above it, or the rewards below."""
    if tile.arrows:
        return 0.04
    return -0.08 if tile.rewards else 0


def tile_card(canvas: Canvas, tile: Tile, size: float) -> Surface:
    """The tile's picture on a card, with its arrows round the rim or its rewards below."""
    size = round(size)
    body = box((0, 0), size * 0.86)
    colour = _CARD_COLOURS[tile.effect]
    area = box((0, 0), size * 1.2)

    def arrows() -> str:
        ways = (Vector2(across, -up) for up, across in map(ARROWS.__getitem__, tile.arrows))
        return "".join(
            svg.polygon(((way * 0.38 + Vector2(p).rotate(way.as_polar()[1])) * size for p in _ARROW), ORANGE, size / 30)
            for way in ways
        )

    def paint(sheet: Canvas) -> None:
        middle = Vector2(sheet.rect.center)
        card = (
            svg.rounded(body.move(0, size * 0.05), size * 0.17, shade(colour), size / 24)
            + svg.rounded(body, size * 0.17, WHITE, size / 24)
            + svg.rounded(body.scale_by(0.84), size * 0.12, tint(colour))
        )
        sheet.put(sheet.drawing(card, area), middle)
        sheet.sprite(picture(tile), middle + (0, size * _picture_drop(tile)), size * 0.68)
        sheet.put(sheet.drawing(arrows(), area), middle)
        face_row(sheet, tile.rewards, middle + (0, size * 0.32), size * 0.28, size)
        if tile.face_down:
            sheet.sprite("icons/hidden", middle + (size * 0.3, -size * 0.3), size * 0.42)

    return canvas.stamp(("tile", tile.kind, tile.arrows, tile.rewards, tile.face_down), area.size, paint)
