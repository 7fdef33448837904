"""The scenery behind a board. A theme is a folder in assets/art/themes."""

from game.levels.level import Level
from game.levels.themes import themes
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.svg import ART

_USUAL = {"doodle": "playroom", "quack": "dusk"}


def theme_of(level: Level) -> str:
    """A record may name a theme that this copy of the game does not have."""
    return f"themes/{level.game}/{level.theme if level.theme in themes(level.game) else _USUAL[level.game]}"


def paint_scenery(canvas: Canvas, level: Level) -> None:
    theme, whole = theme_of(level), canvas.rect
    canvas.cover(f"{theme}/backdrop")
    size = min(whole.size) * 0.36
    for side, corner, anchor in (("left", whole.bottomleft, (0, 1)), ("right", whole.bottomright, (1, 1))):
        if (ART / theme / f"{side}.svg").is_file():
            canvas.sprite(f"{theme}/{side}", corner, size, anchor)
