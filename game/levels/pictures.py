"""Checks what a levels file says about themes and pictures."""

from collections.abc import Iterable
from pathlib import Path

from game.levels.checker import Checker, tidy
from game.levels.level import Level
from game.levels.problems import quoted
from game.levels.themes import files_used, names_a_picture, themes
from game.levels.trail import Trail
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


def all_files_used(levels: Iterable[Level], trail: Trail | None, folder: Path) -> dict[str, Path]:
    """The pictures and themes of a levels file in that folder, by their names in a pack."""
    looks = {(level.game, level.theme) for level in levels}
    files: dict[str, Path] = {}
    if trail:
        looks |= {(page.stops[0].level.game, page.theme) for page in trail.pages}
        for name in (trail.picture, *(stop.picture for stop in trail.stops)):
            if name and (file := picture_file(folder, name)) and file.is_relative_to(folder):
                files[file.relative_to(folder).as_posix()] = file
    for game, theme in sorted(looks):
        files |= files_used(game, theme, folder)
    return files
