"""The scenery behind a board."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from time import monotonic

from game.levels.level import Level
from game.levels.themes import Theme, find_theme
from game.paths import SearchPath, asset_path
from game.pictures.finding import file_named
from game.rules.setup import Game
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.photos import on_paper
from game.ui.kit.palette import PAPER

_CORNER_SHARE = 0.36
"""How wide a corner's picture is, as a share of the window's shorter side."""
_MOMENTS = 100
FRESH_SECONDS = 1
"""So often the disk is asked whether a theme has changed."""


def theme_of(level: Level) -> Theme:
    """Quick enough for every frame."""
    wanted = (level.game, level.theme, level.folder)
    # Each has its own moment, or a page of thumbnails would ask for all in one frame.
    period = (monotonic() / FRESH_SECONDS + hash(wanted) % _MOMENTS / _MOMENTS) // 1
    return _theme(*wanted, asset_path().folders, period)


@lru_cache(maxsize=64)
def _theme(game: Game, name: str, folder: Path | None, assets: tuple[Path, ...], _period: float) -> Theme:
    return find_theme(game, name, folder, SearchPath(*assets))


def paint_scenery(canvas: Canvas, level: Level, for_board: bool = True) -> None:
    """For a board, a photo gets a mist or a pond in front of it."""
    theme = theme_of(level)
    if theme.photo and not _paint_photo(canvas, theme.photo):
        theme = theme_of(replace(level, theme=""))
    if theme.photo and not for_board:
        return
    if not theme.photo and file_named(theme.backdrop):
        canvas.surface.fill(PAPER)  # Someone's backdrop may have clear parts.
    canvas.cover(theme.backdrop)
    whole = canvas.rect
    width = min(whole.size) * _CORNER_SHARE
    for picture, corner, anchor in ((theme.left, whole.bottomleft, (0, 1)), (theme.right, whole.bottomright, (1, 1))):
        if picture:
            canvas.sprite(picture, corner, width, anchor)


def _paint_photo(canvas: Canvas, name: str) -> bool:
    """False if it cannot be decoded."""
    with canvas.beside_frames():
        image = canvas.artwork.fitted(name, canvas.size, fills=True)
        image = image and on_paper(image, PAPER)
    if image:
        canvas.blit(image, (0, 0))
    return image is not None


def draw_scenery(canvas: Canvas, level: Level) -> None:
    """As the lowest background, which all screens of one theme share."""
    canvas.background(theme_of(level), lambda sheet: paint_scenery(sheet, level))
