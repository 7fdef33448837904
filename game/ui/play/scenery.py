"""The scenery behind a board. A theme is a folder in art/themes."""

from game.levels.level import Level
from game.levels.themes import USUAL_THEME, themes
from game.ui.kit.paint.canvas import Canvas

_CORNER_SHARE = 0.36
"""How wide a corner's picture is, as a share of the window's shorter side."""


def theme_of(level: Level) -> str:
    """A record may name a theme that this copy of the game does not have."""
    name = level.theme if level.theme in themes(level.game) else USUAL_THEME[level.game]
    return f"themes/{level.game}/{name}"


def paint_scenery(canvas: Canvas, level: Level) -> None:
    theme = theme_of(level)
    canvas.cover(f"{theme}/backdrop")
    whole = canvas.rect
    width = min(whole.size) * _CORNER_SHARE
    for side, corner, anchor in (("left", whole.bottomleft, (0, 1)), ("right", whole.bottomright, (1, 1))):
        if canvas.artwork.has(f"{theme}/{side}"):
            canvas.sprite(f"{theme}/{side}", corner, width, anchor)


def draw_scenery(canvas: Canvas, level: Level) -> None:
    """As the lowest background, which all screens of one theme share."""
    canvas.background(theme_of(level), lambda sheet: paint_scenery(sheet, level))
