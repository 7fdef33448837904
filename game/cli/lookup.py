"""Finding the level that a command names."""

import os
import sys
from dataclasses import replace
from pathlib import Path

from game.cli.failure import Failure
from game.levels.checker import tidy
from game.levels.level import Level
from game.levels.library import Library
from game.levels.limits import PROBLEMS_SHOWN
from game.levels.problems import quoted
from game.levels.reader import LevelFile, read_levels
from game.paths import SHIPPED_LEVELS, own_levels_folder
from game.rules.setup import Game

_MOST_NAMES_SHOWN = 30


def open_library() -> Library:
    return Library(SHIPPED_LEVELS, own_levels_folder())


def find_file(path: Path) -> Path:
    """A bare name may mean a file in the user's levels folder, and Notepad may have added `.txt` unseen."""
    places = [path, own_levels_folder() / path] if len(path.parts) == 1 else [path]
    return next((Path(name) for place in places for name in (place, f"{place}.txt") if os.path.lexists(name)), path)


def find_level(game: Game, name: str, file: Path | None) -> Level:
    """The level from that file, or else from the user's folder, or else the shipped one. Raises Failure."""
    if file is None:
        library = open_library()
        shipped, *own = library.files.values()
        # The built-in levels stand in for broken shipped ones, but nothing stands in for a broken one of the user's.
        on_offer = [entry.level for entry in library.entries(game) if not entry.own]
        files = [*own, replace(shipped, levels=on_offer)]
    else:
        files = [read_levels(file)]
    for spelled in (str, str.casefold):
        wanted = spelled(tidy(name))
        for found in files:
            for level in found.levels:
                if level.game == game and spelled(level.name) == wanted:
                    return _with_warnings_printed(level, found)
            if any(its_game == game and spelled(its_name) == wanted for its_game, its_name in found.places):
                raise Failure("\n".join(map(str, found.problems)))
    for found in files:
        for level in found.levels:
            # The title is all that the window shows.
            if level.game == game and level.title.casefold() == tidy(name).casefold():
                return _with_warnings_printed(level, found)
    raise Failure(_not_found(game, name, files))


def _with_warnings_printed(level: Level, file: LevelFile) -> Level:
    for warning in file.warnings_about(level):
        print(warning, file=sys.stderr)
    return level


def _not_found(game: Game, name: str, files: list[LevelFile]) -> str:
    names = list(dict.fromkeys(level.name for file in files for level in file.levels if level.game == game))
    more = ", ..." if len(names) > _MOST_NAMES_SHOWN else ""
    offer = f"choose from {', '.join(names[:_MOST_NAMES_SHOWN])}{more}" if names else f"{files[0].path} offers none"
    problems = [str(problem) for file in files for problem in file.problems][:PROBLEMS_SHOWN]
    return "\n".join([*problems, f"there is no {game} level {quoted(name)}: {offer}"])
