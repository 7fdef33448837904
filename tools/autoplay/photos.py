"""Made-up photos of a child's drawing, with what spoils real ones: shadows, a cast, a ruling, a table, grain."""

import random
import struct
from io import BytesIO
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

_SIZE = (1600, 1200)
_MILLIMETRE = 5
_RULING_STEP = 8 * _MILLIMETRE
BODY = "#e04848"
HAT = "#3f9a45"


class Staging(NamedTuple):
    light: str = "#ffffff"
    shadow: float = 0
    """How much of the light a hand takes away."""
    ruling: str = ""
    is_squared: bool = False
    table: str = ""
    in_pencil: bool = False
    is_empty: bool = False


KINDS = {
    "scan": Staging(),
    "grey": Staging("#a8a8ac", shadow=0.25),
    "lamp": Staging("#f0d49a", shadow=0.4, table="#8a5a34"),
    "lined": Staging("#dcdcd4", shadow=0.2, ruling="#8fb0d8", table="#303038"),
    "squared": Staging("#e8dcc0", shadow=0.3, ruling="#8890a0", is_squared=True, table="#d0a068"),
    "pencil": Staging("#d0d0d0", shadow=0.3, table="#c8c8c8", in_pencil=True),
    "pencil-lined": Staging("#d8d4c8", ruling="#9fbce0", in_pencil=True),
}


def photo(staging: Staging) -> Surface:
    """The figure has a red body and, to its left at the top, a green hat."""
    chance = random.Random(1)
    picture = Surface(_SIZE, 0, 32)
    picture.fill("#fcfcf8")
    if staging.ruling:
        _rule(picture, staging)
    if not staging.is_empty:
        _draw_figure(picture, staging.in_pencil, chance)
    if staging.table:
        pygame.draw.polygon(picture, staging.table, [(0, 0), (170, 0), (90, 1200), (0, 1200)])
        pygame.draw.polygon(picture, staging.table, [(0, 1200), (0, 1100), (1600, 1160), (1600, 1200)])
    picture.blit(_light(staging, chance), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def jpeg(picture: Surface, orientation: int = 1, remark: bytes = b"") -> bytes:
    """`remark` goes into the EXIF block, where a phone writes the place."""
    file = BytesIO()
    pygame.image.save(picture, file, "jpg")
    exif = b"Exif\0\0MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x0112, 3, 1, orientation, 0, 0) + remark
    return b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + file.getvalue()[2:]


def _rule(picture: Surface, staging: Staging) -> None:
    width, height = _SIZE
    for place in range(0, width, _RULING_STEP):
        pygame.draw.line(picture, staging.ruling, (0, place), (width, place + 40), 2)
        if staging.is_squared:
            pygame.draw.line(picture, staging.ruling, (place, 0), (place - 30, height), 2)
    pygame.draw.line(picture, "#e89098", (1300, 0), (1270, height), 2)


def _draw_figure(picture: Surface, in_pencil: bool, chance: random.Random) -> None:
    def line(colour: str, *points: Vector2 | tuple[int, int]) -> None:
        pygame.draw.lines(picture, "#58585c" if in_pencil else colour, False, points, 4 if in_pencil else 14)

    middle = Vector2(800, 560)
    if not in_pencil:
        line(BODY, *(middle + Vector2(200, 0).rotate(chance.uniform(0, 360)) for _ in range(130)))
        pygame.draw.ellipse(picture, "#f4d838", Rect(720, 620, 160, 110))
    line("#403060", *(middle + Vector2(220 + chance.uniform(-6, 6), 0).rotate(turn) for turn in range(0, 358, 7)))
    line(HAT, (650, 400), (600, 220), (790, 340), (640, 280), (700, 360))
    line("#403060", (720, 765), (700, 950), (620, 950))
    line("#403060", (880, 765), (910, 950), (990, 950))
    line("#3060c0", (1015, 560), (1150, 440))
    line("#3060c0", (585, 580), (450, 660))
    line("#403060", (720, 600), (800, 650), (880, 600))
    line("#3060c0", (280, 200), (300, 120), (320, 180), (340, 120), (360, 200))  # The artist's initial.


def _light(staging: Staging, chance: random.Random) -> Surface:
    light = Surface((160, 120), 0, 32)
    light.fill(staging.light)
    shadow = pygame.Color(staging.light).lerp("#000010", staging.shadow)
    pygame.draw.ellipse(light, shadow, Rect(85, 45, 130, 120))
    light = pygame.transform.smoothscale(pygame.transform.box_blur(light, 1), _SIZE)
    grain = pygame.image.frombytes(bytes(byte % 12 for byte in chance.randbytes(200 * 150 * 3)), (200, 150), "RGB")
    light.blit(pygame.transform.scale(grain, _SIZE), special_flags=pygame.BLEND_RGB_SUB)
    return light
