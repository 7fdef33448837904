"""Taking a levels file, a Tiled map or a pack into the user's folder."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from game.levels.catalogue import Catalogue
from game.levels.folder import (
    LEVELS_FILE,
    contents,
    could_be_a_pack,
    free_path,
    is_a_levels_file,
    is_a_packs_levels,
    numbered,
)
from game.levels.level import Level
from game.levels.naming import free_name, free_title
from game.levels.packs.copies import are_copies, files_of, is_newer
from game.levels.packs.members import Member, Refused
from game.levels.packs.on_disk import chunks_of, members_named
from game.levels.packs.opening import opening_unpacked
from game.levels.packs.pack import Pack
from game.levels.packs.removing import move, set_aside
from game.levels.packs.shipped import shipped_folders
from game.levels.packs.unpacking import copying, draft_in, members_of, reading_through, refusing
from game.levels.pictures import all_files_used, brought_along
from game.levels.problems import LevelError
from game.levels.reader import LevelFile, reading_levels
from game.levels.writer import inline, level_to_yaml
from game.slices import Thinking


@dataclass(frozen=True)
class Added:
    levels: list[Level]
    """As they are on offer now. A pack may have none, and only a trail through ours."""
    already_there: bool = False
    old_file: Path | None = None
    """Where the level or pack that was replaced is kept."""
    taken_title: str = ""
    """A title that another level has. A map's level has been given a number; a levels file is copied as it is."""
    pack: Pack | None = None
    is_outdated: bool = False
    """A newer copy of the pack is there, and stays."""


def adding(catalogue: Catalogue, path: Path) -> Thinking[Added]:
    """Raises LevelError."""
    yield from catalogue.refreshing()
    try:
        with refusing():
            if could_be_a_pack(path):
                with members_of(path) as members:
                    return (yield from _adding_pack(catalogue, members, path))
            if path.suffix.lower() == ".tmx":
                return _add_map(catalogue, path)
            return (yield from _adding_levels(catalogue, path))
    except Refused as refusal:
        raise LevelError(f"{path}: {refusal}") from refusal


def _adding_levels(catalogue: Catalogue, path: Path) -> Thinking[Added]:
    if not is_a_levels_file(path):
        raise LevelError(f"{path}: levels come in .yaml files, in Tiled's .tmx maps, and in packs: a .zip or a folder")
    data = contents(path)
    dropped = _playable((yield from reading_levels(path)))
    used = all_files_used(dropped.levels, dropped.trail, path.parent)
    pictures = {name: file for name, file in used.items() if file.is_relative_to(path.parent)}
    alike = (
        file for file in catalogue.own_files if dropped.levels[:1] == file.levels[:1] and contents(file.path) == data
    )
    same = next(alike, None)
    if same and (not pictures or path.samefile(same.path)):
        return Added(same.levels, already_there=True, pack=catalogue.pack_of(same.path))
    if pictures or dropped.trail:
        place = path.absolute().parent if is_a_packs_levels(path.name) else path
        return (yield from _adding_pack(catalogue, members_named({LEVELS_FILE: path, **pictures}), place, path))
    taken_title = _taken_title(catalogue, dropped)
    written = catalogue.write(data, lambda: free_path(catalogue.folder, path.stem))
    return Added(catalogue.files.get(written, dropped).levels, taken_title=taken_title)


def _playable(file: LevelFile) -> LevelFile:
    if not file.levels and not file.trail:
        raise LevelError("\n".join(map(str, file.problems)) or f"{file.path}: there is no level in this file")
    return file


def _taken_title(catalogue: Catalogue, dropped: LevelFile) -> str:
    titles = {(level.game, level.title) for file in catalogue.files.values() for level in file.levels}
    return next((level.title for level in dropped.levels if (level.game, level.title) in titles), "")


def _adding_pack(
    catalogue: Catalogue, members: Sequence[Member], place: Path, levels_file: Path | None = None
) -> Thinking[Added]:
    """It is put together aside, so that the levels folder never holds half a pack."""
    yield from reading_through(members)
    try:
        with draft_in(catalogue.unpacked) as draft:
            yield from copying(members, draft)
            dropped = yield from opening_unpacked(draft, place, levels_file)
            _playable(dropped.file)
            return (yield from _settling(catalogue, dropped))
    except OSError as error:
        raise Refused(f"cannot save in {catalogue.folder}: {error.strerror}") from error


def _settling(catalogue: Catalogue, dropped: Pack) -> Thinking[Added]:
    earlier = None
    for pack in catalogue.own_packs:
        yield
        if pack.identity and dropped.identity and pack.identity.id != dropped.identity.id:
            continue
        if pack.file.levels == dropped.file.levels and (yield from _holding_all_of(pack, dropped)):
            return Added(pack.file.levels, already_there=True, pack=pack)
        if earlier is None and are_copies(pack, dropped):
            earlier = pack
    if earlier and (earlier.file.levels or earlier.file.trail) and is_newer(earlier, dropped):
        return Added(earlier.file.levels, pack=earlier, is_outdated=True)
    taken_title = "" if earlier else _taken_title(catalogue, dropped.file)
    catalogue.folder.mkdir(parents=True, exist_ok=True)
    old_file = set_aside(earlier, catalogue.folder) if earlier else None
    # A pack's id is the name of its folder, so the newer copy carries on with the older's progress.
    ids = {pack.id for pack in catalogue.own_packs if pack is not earlier} | {ours.name for ours in shipped_folders()}
    name = numbered((earlier or dropped).id, lambda name: name in ids or os.path.lexists(catalogue.folder / name))
    move(dropped.folder, catalogue.folder / name)
    yield from catalogue.refreshing()
    added = next((pack for pack in catalogue.own_packs if pack.place == catalogue.folder / name), dropped)
    return Added(added.file.levels, old_file=old_file, taken_title=taken_title, pack=added)


def _holding_all_of(pack: Pack, other: Pack) -> Thinking[bool]:
    files = files_of(pack)
    for name, path in files_of(other).items():
        if name not in files:
            return False
        for ours, theirs in zip_longest(chunks_of(files[name]), chunks_of(path)):
            if ours != theirs:
                return False
            yield
    return True


def _add_map(catalogue: Catalogue, path: Path) -> Added:
    """A map takes the place of the level that it was added as, or exported from, if that has a file to itself."""
    from game.levels.tiled.importing import import_map  # pytmx is slow to import.

    drawn = brought_along(import_map(path), catalogue.folder)
    heading = f"# From the map {inline(path.name)}. Adding it again replaces this file.\n".encode()
    earlier = _earlier_version(catalogue, drawn, heading)
    level = replace(drawn, name=free_name(catalogue, drawn, earlier), title=free_title(catalogue, drawn, earlier))
    for entry in catalogue.entries(drawn.game):
        if entry.level in (drawn, level):
            return Added([entry.level], already_there=True)
    data = heading + level_to_yaml(level).encode()
    taken_title = "" if level.title == drawn.title else drawn.title
    if earlier is None:
        catalogue.write(data, lambda: free_path(catalogue.folder, path.stem))
        return Added([level], taken_title=taken_title)
    # It may have been changed since, so it is kept under a name that the game does not read.
    old_file = earlier.with_name(numbered(f"{earlier.name}.old", lambda name: earlier.with_name(name).exists()))
    catalogue.write(contents(earlier), lambda: old_file)
    catalogue.write(data, lambda: earlier)
    return Added([level], old_file=old_file, taken_title=taken_title)


def _earlier_version(catalogue: Catalogue, level: Level, heading: bytes) -> Path | None:
    single = [file for file in catalogue.own_files if len(file.places) <= 1 and not catalogue.pack_of(file.path)]
    from_this_map = (file.path for file in single if contents(file.path).startswith(heading))
    of_this_name = (file.path for file in single if (level.game, level.name) in file.places)
    return next(from_this_map, None) or next(of_this_name, None)
