"""Makes assets/tiled from the game's art: the tilesets, their pictures and the starter maps."""

from pathlib import Path

if __name__ == "__main__":
    import _prepare

import font_fredoka_one
import pygame

from game.levels.level import Level
from game.levels.tiled.exporting import map_xml
from game.levels.tiled.tilesets import (
    COLUMNS,
    EXTRAS,
    FOLDER,
    GAP,
    OPEN_WATER,
    SHORE,
    TILE,
    TILESETS,
    WATER,
    Meaning,
    Tileset,
)
from game.levels.tiled.xml_files import xml_file
from game.paths import ASSETS
from game.rules import Pond, Ramp

ALL_TILESETS = (*TILESETS.values(), EXTRAS)

# They have no name and no title, so that a map goes by the name that it is saved under.
STARTERS = (
    Level(
        "",
        "",
        Ramp(((0, 6, 0, 8, 5), (7, 0, 4, 0, 9), (0, 5, 0, 6, 3), (8, 0, 7, 4, 0), (3, 6, 0, 0, 5), (4, 0, 2, 7, 0))),
        shuffle=False,
    ),
    Level(
        "",
        "",
        Pond((("yellow", 2), ("red", 1), ("green", 1)), ("yellow", "red", "green", "blue")),
        spots=(("yellow", ((20, 30), (80, 70))), ("red", ((75, 25),))),
    ),
)

_INK = "#3a2a4a"
_PAPER = "#fff8e7"
_GRID = "#f0dfbd"
_GREEN = "#7cc950"
_GREEN_SHADE = "#4e9f3d"
_GROUND = {WATER: ("#4db5f0", "#a5e0ff"), SHORE: ("#dca468", "#f0c890")}
_DEEP_WATER = "#1f5f9f"
_ORANGE = "#ff9f43"
_IN_CORNER = 100
_ARROW = [(40, 196), (140, 196), (140, 172), (220, 212), (140, 250), (140, 228), (40, 228)]
_LARGE = 4 * TILE
"""Tiles are drawn large and scaled down, which smooths their edges."""


def text_files() -> dict[str, bytes]:
    files = {f"{tileset.name}.tsx": xml_file(tileset.element()) for tileset in ALL_TILESETS}
    return files | {f"{TILESETS[level.game].name}.tmx": map_xml(level) for level in STARTERS}


def picture(tileset: Tileset) -> pygame.Surface:
    sheet = pygame.Surface(tileset.size, pygame.SRCALPHA)
    for index, meaning in enumerate(tileset.meanings):
        row, column = divmod(index, COLUMNS)
        sheet.blit(pygame.transform.smoothscale(_tile(meaning), (TILE, TILE)), (column * TILE, row * TILE))
    return sheet


def _tile(meaning: Meaning) -> pygame.Surface:
    tile = pygame.Surface((_LARGE, _LARGE), pygame.SRCALPHA)
    name, value = meaning
    if meaning == OPEN_WATER:
        hole = tile.get_rect().inflate(-16, -80)
        pygame.draw.ellipse(tile, _DEEP_WATER, hole)
        pygame.draw.ellipse(tile, _INK, hole, width=8)
    elif name == "lily":
        lily = pygame.image.load_sized_svg(ASSETS / "art" / "pond" / f"lily-{value}.svg", tile.get_size())
        tile.blit(lily, lily.get_rect(center=tile.get_rect().center))
    elif name == "ground":
        colour, highlight = _GROUND[meaning]
        tile.fill(colour)
        for ripple in ((30, 60, 80, 10), (140, 180, 70, 10)):
            pygame.draw.rect(tile, highlight, ripple, border_radius=5)
    elif name == "tile":
        _draw_in_corner(tile, ASSETS / "art" / "tiles" / f"{value}.svg")
    elif name == "start":
        _draw_in_corner(tile, ASSETS / "art" / "doodlers" / "pip" / "idle.svg")
    elif name == "shift":
        _draw_arrow(tile, to_the_left=value == "left")
    else:
        _draw_strip(tile)
        if meaning != GAP:
            _draw_pad(tile, value)
    return tile


def _draw_in_corner(tile: pygame.Surface, art: Path) -> None:
    """So that the pad's number can still be read."""
    tile.blit(pygame.image.load_sized_svg(art, (_IN_CORNER, _IN_CORNER)), (0, 0))


def _draw_arrow(tile: pygame.Surface, to_the_left: bool) -> None:
    points = [(_LARGE - x, y) for x, y in _ARROW] if to_the_left else _ARROW
    pygame.draw.polygon(tile, _ORANGE, points)
    pygame.draw.polygon(tile, _INK, points, width=8)


def _draw_strip(tile: pygame.Surface) -> None:
    tile.fill(_PAPER)
    for line in range(0, _LARGE, _LARGE // 4):
        tile.fill(_GRID, (line, 0, 4, _LARGE))
        tile.fill(_GRID, (0, line, _LARGE, 4))
    tile.fill(_GROUND[SHORE][0], (0, _LARGE - 12, _LARGE, 12))


def _draw_pad(tile: pygame.Surface, number: str) -> None:
    pad = pygame.Rect(16, 40, _LARGE - 32, _LARGE - 92)
    pygame.draw.rect(tile, _GREEN_SHADE, pad, border_radius=60)
    pygame.draw.rect(tile, _GREEN, (pad.topleft, (pad.width - 12, pad.height - 22)), border_radius=60)
    pygame.draw.rect(tile, _INK, pad, width=8, border_radius=60)
    font = pygame.font.Font(next(Path(font_fredoka_one.__file__).parent.rglob("*.ttf")), 124)
    text = font.render(number, True, _INK)
    tile.blit(text, text.get_rect(center=pad.move(0, -6).center))


def main() -> None:
    pygame.font.init()
    FOLDER.mkdir(exist_ok=True)
    for tileset in ALL_TILESETS:
        pygame.image.save(picture(tileset), FOLDER / tileset.picture)
    for name, data in text_files().items():
        (FOLDER / name).write_bytes(data)


if __name__ == "__main__":
    main()
