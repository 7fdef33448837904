"""`tiled`: a level to the Tiled map editor, and back."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.failure import Failure, WrongCall
from game.cli.lookup import find_file, find_level, open_library
from game.cli.pygames import require_pygame_ce
from game.files import write_atomically
from game.levels.folder import numbered
from game.levels.level import Level
from game.levels.problems import LevelError, quoted
from game.levels.tiled.exporting import export_map, map_xml
from game.levels.tiled.importing import import_map
from game.levels.writer import level_to_yaml
from game.rules.setup import GAMES


def configure(parser: ArgumentParser) -> None:
    ways = parser.add_subparsers(dest="way", required=True)
    export = ways.add_parser("export", help="write a level as a map")
    export.add_argument("game", choices=GAMES)
    export.add_argument("name", metavar="NAME", help="the level")
    export.add_argument("map", type=Path, metavar="MAP.tmx")
    export.add_argument("--levels", type=Path, metavar="FILE", help="take the level from this file or pack")
    importing = ways.add_parser("import", help="print a map as a levels file")
    importing.add_argument("map", type=Path, metavar="MAP.tmx")
    importing.add_argument("--add", action="store_true", help="add it to your levels instead")


def run(args: Namespace) -> int:
    try:
        if args.way == "import":
            require_pygame_ce()  # pytmx imports it.
            if args.add:
                _add(find_file(args.map))
            else:
                _print_as_utf8(level_to_yaml(import_map(find_file(args.map))))
        elif args.map.suffix.lower() != ".tmx":
            # This also keeps a slip of the hand from writing over a levels file.
            raise WrongCall(f"the map's name must end in .tmx, unlike {str(args.map)!r}")
        else:
            _export(find_level(args.game, args.name, args.levels), args.map)
    except LevelError as error:
        raise Failure(str(error)) from error
    return 0


def _add(path: Path) -> None:
    library = open_library()
    added = library.add_file(path)
    for level in added.levels:
        if added.already_there:
            print(f"The {level.game} level {quoted(level.name)} is already there, just as in the map")
        else:
            print(f"Added the {level.game} level {quoted(level.name)} to {library.folder}")
        if added.taken_title:
            print(f"Another level has the title {quoted(added.taken_title)}, so this one is {quoted(level.title)}")
    if added.old_file:
        print(f"It replaces the earlier level, which is kept as {added.old_file}")


def _export(level: Level, path: Path) -> None:
    """A map that was there before may hold hours of work, so it is kept beside the new one."""
    try:
        kept = None
        if path.is_file() and path.read_bytes() != map_xml(level, path):
            kept = write_atomically(_name_for_old(path), path.read_bytes())
        export_map(level, path)
    except OSError as error:
        raise Failure(f"{path}: cannot write the map: {error.strerror}") from error
    print(f"Wrote {path}" + (f"; the map that was there is now {kept}" if kept else ""))


def _name_for_old(path: Path) -> Path:
    stem = numbered(f"{path.stem}-old", lambda stem: path.with_name(f"{stem}.tmx").exists(), joint="")
    return path.with_name(f"{stem}.tmx")


def _print_as_utf8(text: str) -> None:
    """The output is meant for a file, and Windows would otherwise spoil the letters that its code page lacks."""
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(encoding="utf-8")
    sys.stdout.write(text)
