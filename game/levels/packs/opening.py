"""Reading the levels of a pack, with its places named as the user knows them."""

from dataclasses import replace
from pathlib import Path

from game.levels.folder import LEVELS_FILE, download_name, file_stem
from game.levels.packs.identity import read_identity
from game.levels.packs.members import Refused
from game.levels.packs.pack import Pack
from game.levels.problems import Problem
from game.levels.reader import LevelFile, reading_levels
from game.slices import Thinking


def pack_in_folder(file: LevelFile) -> Pack:
    folder = file.path.parent
    return Pack(file_stem(folder.name), file, folder, folder, identity=read_identity(folder))


def pack_in_file(file: LevelFile) -> Pack:
    """A levels file with a trail needs no folder of its own."""
    return Pack(file_stem(download_name(file.path)), file, file.path.parent, file.path)


def opening_unpacked(folder: Path, place: Path, levels_file: Path | None = None) -> Thinking[Pack]:
    """The pack in `folder`, which is a copy of the one at `place`."""
    file = _known_as((yield from reading_levels(folder / LEVELS_FILE)), levels_file or place / LEVELS_FILE)
    return Pack(file_stem(download_name(place)), file, folder, place, identity=read_identity(folder))


def refused_file(place: Path, refusal: Refused) -> LevelFile:
    return LevelFile(place, problems=[Problem(place, 1, 1, str(refusal))])


def _known_as(file: LevelFile, path: Path) -> LevelFile:
    def moved(problem: Problem) -> Problem:
        return replace(problem, file=path, message=problem.message.replace(str(file.path.parent), str(path.parent)))

    return replace(
        file,
        path=path,
        problems=list(map(moved, file.problems)),
        warnings=list(map(moved, file.warnings)),
        places={key: moved(place) for key, place in file.places.items()},
        strips={name: list(map(moved, places)) for name, places in file.strips.items()},
    )
