"""The poses that every Doodler has, made from one drawing by squashing it, tilting it and changing its eyes."""

from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.storage.drawings import Drawings
from game.ui.kit.paint import svg
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.palette import BLUE, INK, WHITE, YELLOW
from game.ui.kit.viewport import box
from game.ui.play.drawn.body import BOX, EYE_RADIUS, GROUND, Body, body_of

Mood = Literal["calm", "shut", "eager", "squeezed", "startled", "happy"]


class Pose(NamedTuple):
    mood: Mood
    wide: float = 1
    tall: float = 1
    tilt: float = 0
    """Degrees, against the clock."""
    marks: str = ""
    """SVG that is drawn around the figure."""


def _strokes(colour: str, *lines: tuple[float, float, float, float]) -> str:
    return "".join(svg.line([(x, y), (to_x, to_y)], colour, 5) for x, y, to_x, to_y in lines)


POSES = {
    "idle": Pose("calm"),
    "blink": Pose("shut"),
    "crouch": Pose("eager", wide=1.1, tall=0.82),
    "jump": Pose("eager", wide=0.9, tall=1.1, tilt=-5),
    "land": Pose("squeezed", wide=1.16, tall=0.76),
    "fall": Pose("startled", 0.88, 0.92, 14, _strokes(BLUE, (14, 58, 14, 30), (28, 40, 28, 12), (186, 52, 186, 22))),
    "pushed": Pose("squeezed", 0.86, 0.92, -15, _strokes(YELLOW, (22, 50, 8, 40), (34, 34, 26, 16), (18, 70, 5, 70))),
    "win": Pose("happy", marks=_strokes(YELLOW, (26, 44, 10, 32), (44, 28, 36, 10), (174, 44, 190, 32))),
}
_LOOKS = {"calm": (0.16, 0.06), "eager": (0.14, -0.3), "startled": (0, 0)}
"""Where the pupils are, in radii."""


def named_pose(artwork: Artwork, drawings: Drawings, name: str, width: int) -> Surface:
    """`name` is as in `DRAWING/doodlers/pip/jump`. If the drawing has gone, that shipped picture stands in."""
    drawing_name, _, shipped = name.partition("/")
    drawing = drawings.find(drawing_name)
    body = body_of(drawing) if drawing else None
    if body is None:
        return artwork.image(shipped, width)
    return posed(body, shipped.rpartition("/")[2], width)


def posed(body: Body, pose_name: str, width: int) -> Surface:
    pose = POSES.get(pose_name, POSES["idle"])
    size = (max(1, round(width * pose.wide)), max(1, round(width * pose.tall)))
    figure = pygame.transform.smoothscale(body.image, size)
    for area, markup in _features(body, pose):
        _draw_on(figure, area, markup, width / BOX)
    if pose.tilt:
        figure = pygame.transform.rotozoom(figure, pose.tilt, 1)
    picture = Surface((width, width), pygame.SRCALPHA)
    middle = Vector2(BOX / 2, GROUND - (GROUND - BOX / 2) * pose.tall) * width / BOX
    picture.blit(figure, figure.get_rect(center=middle))
    if pose.marks:
        _draw_on(picture, FRect(0, 0, BOX, BOX * 0.4), pose.marks, width / BOX)
    return picture


def _features(body: Body, pose: Pose) -> list[tuple[FRect, str]]:
    """The SVG of legs and eyes, each with the smallest area that holds it: a small area renders quickly."""
    squash = Vector2(pose.wide, pose.tall).elementwise()
    features = []
    for side, hip in zip((-1, 1), body.hips, strict=False):
        top = hip * squash
        foot = Vector2(hip.x + side * 6, GROUND - 5) * squash
        shoe = box(foot + (side * 6, 0), (26, 13))
        leg = svg.line([top, foot], INK, 8) + svg.oval(shoe, INK)
        features.append((shoe.union(box(top, 10)).inflate(4, 4), leg))
    for side, eye in zip((-1, 1), sorted(body.eyes, key=lambda eye: eye.x), strict=True):
        features.append((box(eye * squash, 3 * EYE_RADIUS), eye_markup(eye * squash, EYE_RADIUS, pose.mood, side)))
    return features


def _draw_on(image: Surface, area: FRect, markup: str, scale: float) -> None:
    left = round(area.x * scale)
    top = round(area.y * scale)
    size = (max(1, round(area.w * scale)), max(1, round(area.h * scale)))
    view = svg.View(left / scale, top / scale, size[0] / scale, size[1] / scale)
    image.blit(svg.render(svg.Drawing.of(markup, view).document, size), (left, top))


def eye_markup(at: Vector2, radius: float, mood: Mood, side: int = 1) -> str:
    """`side` is -1 for the left eye. A shut one keeps its white, which shows on any colour."""
    if mood == "startled":
        radius *= 1.15
    white = svg.oval(box(at, (2 * radius, 2.25 * radius)), WHITE, radius * 0.24)
    if mood in _LOOKS:
        pupil = at + Vector2(_LOOKS[mood]) * radius
        size = radius * (0.7 if mood == "startled" else 1.2)
        shine = box(pupil - Vector2(size * 0.17), size * 0.34)
        return white + svg.oval(box(pupil, (size, size * 1.12)), INK) + svg.oval(shine, WHITE)
    arch = [Vector2(-0.6, 0.1).rotate(angle) for angle in range(20, 181, 20)]
    lids = {
        "happy": [point + (0, 0.25) for point in arch],
        "shut": [Vector2(point.x, -point.y * 0.7) for point in arch],
        "squeezed": [Vector2(side * 0.45, -0.45), Vector2(side * -0.45, 0), Vector2(side * 0.45, 0.45)],
    }
    return white + svg.line([at + point * radius for point in lids[mood]], INK, radius * 0.3)
