"""Finding the level that a command names."""

import os
import sys
from dataclasses import replace
from pathlib import Path

from game.cli.failure import Failure
from game.levels.checker import tidy
from game.levels.folder import could_be_a_pack
from game.levels.level import Level
from game.levels.library import Library
from game.levels.limits import PROBLEMS_SHOWN
from game.levels.packs.members import Refused
from game.levels.packs.on_disk import levels_file_in, members_of_folder
from game.levels.packs.opening import opening_unpacked, refused_file
from game.levels.problems import quoted
from game.levels.reader import LevelFile, read_levels
from game.paths import SHIPPED_LEVELS, own_levels_folder
from game.rules.setup import Game
from game.slices import finish

_MOST_NAMES_SHOWN = 30


def open_library() -> Library:
    return Library(SHIPPED_LEVELS, own_levels_folder(), keeps_unpacked=False)


def read_named(path: Path) -> LevelFile:
    """A levels file, or a pack as a folder or a ZIP file. Never raises."""
    if not could_be_a_pack(path):
        return read_levels(path)
    from game.levels.packs.unpacking import refusing, unpacking  # zipfile is slow to import.

    try:
        with refusing():
            if path.is_dir():
                members_of_folder(path)
                return read_levels(levels_file_in(path))
            folder = finish(unpacking(path, open_library().unpacked, may_write=False))
            return finish(opening_unpacked(folder, path)).file
    except Refused as refusal:
        return refused_file(path, refusal)


def find_file(path: Path) -> Path:
    """A bare name may mean a file in the user's levels folder, and Notepad may have added `.txt` unseen."""
    places = [path, own_levels_folder() / path] if len(path.parts) == 1 else [path]
    return next((Path(name) for place in places for name in (place, f"{place}.txt") if os.path.lexists(name)), path)


def by_precedence(library: Library) -> list[LevelFile]:
    """The user's own files stand in for the shipped one. A pack, which may be anyone's, stands in for nothing."""
    loose = [file for file in library.own_files if not library.pack_of(file.path)]
    return [*loose, library.files[library.shipped], *(pack.file for pack in library.own_packs)]


def find_level(game: Game, name: str, file: Path | None) -> Level:
    """From that file or pack, or else from all there are. `party/cake` is in the pack `party`. Raises Failure."""
    if file is not None:
        return _level_among([read_named(file)], game, name)
    library = open_library()
    # The built-in levels stand in for broken shipped ones, but nothing stands in for a broken one of the user's.
    on_offer = [entry.level for entry in library.entries(game) if not entry.own]
    files = [replace(it, levels=on_offer) if it.path == library.shipped else it for it in by_precedence(library)]
    if not any(level.game == game and level.name == name for found in files for level in found.levels):
        pack_id, _, in_pack = name.partition("/")
        for pack in library.packs:
            if in_pack and pack.id == pack_id.casefold():
                return _level_among([pack.file], game, in_pack)
            if pack.shipped and (game, name) in pack.file.places:
                files.append(pack.file)
    level = _level_among(files, game, name)
    _tell_of_namesakes(level, library)
    return level


def _tell_of_namesakes(level: Level, library: Library) -> None:
    others = [entry for entry in library.entries(level.game) if entry.level is not level and entry.pack]
    if keys := [entry.key for entry in others if entry.level.name == level.name]:
        print(f"warning: other levels are called {quoted(level.name)} too: say {', '.join(keys)}", file=sys.stderr)


def _level_among(files: list[LevelFile], game: Game, name: str) -> Level:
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
