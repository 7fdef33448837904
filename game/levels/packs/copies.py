"""Whether two packs are copies of one, and which is the newer.

A pack that the game wrote says so itself. For one made by hand it is a guess, and when in doubt both are kept.
"""

import os
import re
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import replace
from pathlib import Path

from game.levels.folder import LEVELS_FILE, download_name, file_stem, is_a_zip, numbered
from game.levels.packs.identity import IDENTITY_FILE
from game.levels.packs.pack import Pack
from game.rules import Ramp

_COPY_MARKS = re.compile(r"(-(v?\d+|copy|copie|copia|kopie))+$")
"""What browsers, file managers and authors add to a name."""
_ZIP_TICK = 2
"""A ZIP file's dates are good to so many seconds."""


def are_copies(one: Pack, other: Pack) -> bool:
    """Without identities, it takes two of three signs: the name, the title with its author, and the contents."""
    if one.identity and other.identity:
        return one.identity.id == other.identity.id
    if one.author and other.author and one.author != other.author:
        return False
    same_name = _bare_name(one) == _bare_name(other)
    same_signature = bool(one.author) and (one.author, one.own_title) == (other.author, other.own_title)
    if same_name == same_signature:
        return same_name
    traits = _traits(one), _traits(other)
    return 2 * len(traits[0] & traits[1]) > min(map(len, traits))


def _bare_name(pack: Pack) -> str:
    return _COPY_MARKS.sub("", file_stem(download_name(pack.place)))


def _traits(pack: Pack) -> set[Hashable]:
    """What two people would hardly both come up with. The name and title of a single level do not count."""
    levels = pack.file.levels
    traits: set[Hashable] = {
        (name, path.stat().st_size) for name, path in files_of(pack).items() if name != LEVELS_FILE
    }
    traits |= {level.about for level in levels if level.about}
    if trail := pack.file.trail:
        traits |= {stop.key for stop in trail.stops if stop.level not in levels}
    for level in levels:
        traits |= set(level.board.strips) if isinstance(level.board, Ramp) else {level.board}
        if len(levels) > 1:
            traits |= {(level.game, level.name), (level.game, level.name, level.title)}
    return traits


def files_of(pack: Pack) -> dict[str, Path]:
    """By their names in the pack, without the identity."""
    if not pack.has_own_folder:
        return {LEVELS_FILE: pack.place}
    paths = (Path(folder, name) for folder, _, names in os.walk(pack.folder) for name in names)
    files = {path.relative_to(pack.folder).as_posix(): path for path in paths if not path.name.startswith(".")}
    files[LEVELS_FILE] = files.pop(pack.file.path.name, pack.folder / LEVELS_FILE)
    return {name: path for name, path in files.items() if name != IDENTITY_FILE and path.is_file()}


def is_newer(one: Pack, other: Pack) -> bool:
    if one.identity and other.identity and one.identity.made != other.identity.made:
        return one.identity.made > other.identity.made
    return _last_changed(one) > _last_changed(other)


def _last_changed(pack: Pack) -> float:
    return max((path.stat().st_mtime for path in files_of(pack).values()), default=0) // _ZIP_TICK


def newest_of_each(packs: Iterable[Pack]) -> list[Pack]:
    """A ZIP file may lie beside a second download of it, or beside its folder. Two folders are always two packs."""
    newest: list[Pack] = []
    places: dict[str, list[int]] = {}
    for pack in packs:
        keys = [pack.id, pack.identity.id] if pack.identity else [pack.id]
        near = (index for key in keys for index in places.get(key, ()))
        index = next((index for index in near if _are_rivals(newest[index], pack)), len(newest))
        if index == len(newest):
            newest.append(pack)
        else:
            newest[index] = _winner(newest[index], pack)
        for key in keys:
            places.setdefault(key, []).append(index)
    return newest


def _are_rivals(one: Pack, other: Pack) -> bool:
    return (is_a_zip(one.place) or is_a_zip(other.place)) and are_copies(one, other)


def _winner(one: Pack, other: Pack) -> Pack:
    """Of two that are as new, a folder wins, since it can be edited; and else the later download."""
    loser, winner = sorted((one, other), key=lambda pack: (not is_a_zip(pack.place), pack.place.stat().st_mtime))
    if is_newer(loser, winner):
        loser, winner = winner, loser
    outdated = (*winner.outdated, *loser.outdated, loser.place)
    return replace(winner, id=min(one.id, other.id), outdated=outdated)


def told_apart(packs: Iterable[Pack], taken_ids: Iterable[str]) -> list[Pack]:
    """Each with an id of its own, and a number if an earlier one has its title and author."""
    taken = set(taken_ids)
    seen: Counter[tuple[str, str]] = Counter()
    apart = []
    for pack in packs:
        seen[pack.own_title, pack.author] += 1
        apart.append(replace(pack, id=numbered(pack.id, taken.__contains__), number=seen[pack.own_title, pack.author]))
        taken.add(apart[-1].id)
    return apart
