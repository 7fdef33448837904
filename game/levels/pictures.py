"""Checks what a levels file says about themes and pictures."""

from pathlib import Path

from game.levels.checker import Checker, tidy
from game.levels.problems import quoted
from game.levels.themes import names_a_picture, themes
from game.levels.tree import Node
from game.pictures.finding import picture_file
from game.rules.setup import Game


def check_theme(check: Checker, game: Game, node: Node, folder: Path | None) -> str | None:
    """What to keep as a level's `theme`. `folder` is that of the levels file."""
    if node.value == "":
        return None
    if isinstance(node.value, str) and names_a_picture(node.value):
        return tidy(node.value)
    return check.choice(node, "theme", themes(game, folder=folder))


def check_picture(check: Checker, node: Node, folder: Path | None) -> str:
    """A picture in the folder, or one of ours. Empty, after a warning, if it cannot be shown."""
    name = check.text(node, "the picture")
    if name and picture_file(folder, name) is None:
        check.warn(node, f"there is no picture {quoted(name)}")
        return ""
    return name or ""
