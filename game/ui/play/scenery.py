"""The scenery behind a board."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from time import monotonic

from game.levels.level import Level
from game.levels.themes import Theme, find_theme
from game.paths import SearchPath, asset_path
from game.rules.setup import Game
from game.ui.kit.paint.canvas import Canvas
from game.ui.play.photo_backdrop import paint_photo

_CORNER_SHARE = 0.36
"""How wide a corner's picture is, as a share of the window's shorter side."""
_FRESH_SECONDS = 1
"""So often the disk is asked whether a theme has changed."""


def theme_of(level: Level) -> Theme:
    """Quick enough for every frame."""
    return _theme(level.game, level.theme, level.folder, asset_path().folders, monotonic() // _FRESH_SECONDS)


@lru_cache(maxsize=64)
def _theme(game: Game, name: str, folder: Path | None, assets: tuple[Path, ...], _period: float) -> Theme:
    return find_theme(game, name, folder, SearchPath(*assets))


def paint_scenery(canvas: Canvas, level: Level, for_board: bool = True) -> None:
    """For a board, a photo gets a table or a pond in front of it."""
    theme = theme_of(level)
    if theme.photo:
        if not paint_photo(canvas, theme.photo):
            paint_scenery(canvas, replace(level, theme=""))
            return
        if not for_board:
            return
    canvas.cover(theme.backdrop)
    whole = canvas.rect
    width = min(whole.size) * _CORNER_SHARE
    for picture, corner, anchor in ((theme.left, whole.bottomleft, (0, 1)), (theme.right, whole.bottomright, (1, 1))):
        if picture:
            canvas.sprite(picture, corner, width, anchor)


def draw_scenery(canvas: Canvas, level: Level) -> None:
    """As the lowest background, which all screens of one theme share."""
    canvas.background(theme_of(level), lambda sheet: paint_scenery(sheet, level))
