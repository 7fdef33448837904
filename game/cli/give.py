"""`give`: a level or a pack as one ZIP file for a friend."""

import os
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from game.cli.failure import Failure
from game.cli.lookup import find_file, open_library, read_named
from game.levels.checker import tidy
from game.levels.folder import is_a_packs_levels, is_a_zip
from game.levels.packs.giving import Present, wrap
from game.levels.packs.members import ONE_LEVELS_FILE
from game.levels.packs.opening import pack_in_file, pack_in_folder
from game.levels.problems import LevelError, quoted
from game.paths import user_folder
from game.rules.setup import GAMES


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "what", metavar="WHAT", help="a pack's folder, a levels file, or the name or title of a pack or level of yours"
    )
    parser.add_argument("--to", type=Path, metavar="FOLDER", help="write here, not in the data folder's 'presents'")


def run(args: Namespace) -> int:
    path = find_file(Path(args.what))
    present = _from_file(path) if os.path.lexists(path) else _by_name(args.what)
    try:
        wrapped = wrap(present, user_folder(), args.to)
    except LevelError as error:
        raise Failure(str(error)) from error
    for name in wrapped.left_out:
        print(f"warning: {quoted(name)} was left out: use a whole JPEG, PNG or SVG of up to 30 MB", file=sys.stderr)
    for name in wrapped.other_levels:
        print(f"warning: {quoted(name)} was left out: {ONE_LEVELS_FILE}", file=sys.stderr)
    print(wrapped.path)
    return 0


def _from_file(path: Path) -> Present:
    file = read_named(path)
    if file.problems:
        raise Failure("\n".join(map(str, file.problems)))
    for warning in file.warnings:
        print(warning, file=sys.stderr)
    if is_a_zip(path):
        raise Failure(f"{path} can be sent as it is. To wrap it anew, unpack it and name its folder")
    file = replace(file, path=file.path.parent.resolve() / file.path.name)
    if is_a_packs_levels(file.path.name):
        return Present.of_pack(pack_in_folder(file))
    if len(file.levels) == 1 and not file.trail:
        return Present.of_level(file.levels[0], file.path)  # As the editor's button would give it.
    return Present.of_pack(pack_in_file(file))


def _by_name(name: str) -> Present:
    library = open_library()
    wanted = tidy(name).casefold()
    found = [Present.of_pack(pack) for pack in library.own_packs if pack.title.casefold() == wanted]
    entries = [entry for game in GAMES for entry in library.entries(game) if entry.own]
    found = found or [
        Present.of_level(entry.level, entry.path, entry.pack)
        for entry in entries
        if entry.path and wanted in (entry.level.name.casefold(), entry.title.casefold())
    ]
    if not found:
        raise Failure(f"there is no file or folder {quoted(name)}, and none of your packs or levels is called so")
    if len(found) > 1:
        files = ", ".join(str(present.file.path) for present in found)
        raise Failure(f"several are called {quoted(name)}: name one of the files {files}")
    return found[0]
