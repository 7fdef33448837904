"""What `check` finds beside a levels file: mistakes in its themes' toys, and files that a pack leaves out."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.cli.pygames import require_pygame_ce
from game.levels.folder import could_be_a_pack
from game.levels.packs.members import ONE_LEVELS_FILE, Refused, other_levels_files
from game.levels.pictures import looks_of
from game.levels.problems import WARNING, Problem
from game.levels.reader import LevelFile
from game.levels.readings import warning
from game.levels.themes import files_used, find_theme
from game.paths import ASSETS, asset_path


def about_other_levels(pack: Path) -> list[Problem]:
    if not could_be_a_pack(pack):
        return []
    from game.levels.packs.unpacking import members_of  # zipfile is slow to import.

    with suppress(Refused, OSError), members_of(pack) as members:
        return [warning(pack / name, f"it is left out: {ONE_LEVELS_FILE}") for name in other_levels_files(members)]
    return []


def about_toys(file: LevelFile) -> Iterator[Problem]:
    """The tests look at our own themes. Only someone else's toys need pygame."""
    folder = next((level.folder for level in file.levels if level.folder), file.path.parent)
    if folder.is_relative_to(ASSETS):
        return
    themes = [
        find_theme(game, theme, folder)
        for game, theme in looks_of(file.levels, file.trail)
        if any(name.lower().endswith(".yaml") for name in files_used(game, theme, folder))
    ]
    if not themes:
        return
    require_pygame_ce()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.play.toys.toybox import Toybox

    toybox = Toybox(asset_path())
    for theme in themes:
        toybox.of_theme(theme)
    for problem in toybox.take_problems():
        path = problem.file
        if path.is_relative_to(folder):
            path = file.path.parent / path.relative_to(folder)  # In a ZIP file, and not where that was unpacked.
        yield replace(problem, file=path, message=WARNING + problem.message)
