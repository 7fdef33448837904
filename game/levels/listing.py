"""What lies in the user's levels folder, and whether that has changed."""

import os
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from game.files import Stamp, stamp_of
from game.levels.folder import HIDDEN, could_hold_levels, is_a_packs_levels, is_in_a_theme, is_meant_as_levels
from game.rules.setup import GAMES
from game.slices import Thinking

_MOST_FOLDERS = 200
"""Of those inside other folders, packs apart. A link to a whole disk must not keep the game looking for ever."""
_DEPTH_IN_A_PACK = 2
_STAMPS_BETWEEN_PAUSES = 25


@dataclass
class Listing:
    """Taken again and again, so it holds plain texts: making a `Path` costs more than asking the disk."""

    stamps: dict[str, Stamp] = field(default_factory=dict)
    """Of each file that may hold levels. Pictures are never asked about."""
    outside: set[str] = field(default_factory=set)
    """The levels files that are not in the folder."""
    packs: set[str] = field(default_factory=set)
    """The levels file of each pack."""
    in_packs: set[str] = field(default_factory=set)
    """Their other files."""
    skipped: dict[str, str] = field(default_factory=dict)
    """The folders that were not looked into, and why."""
    names: int = 0
    """Changes when any file comes or goes, also a picture."""
    watched: dict[str, Stamp] = field(default_factory=dict, compare=False)
    """The files and folders in which a change should show at once."""
    looked_at: int = field(default=0, compare=False)

    def seems_unchanged(self) -> Thinking[bool]:
        for number, (path, stamp) in enumerate(self.watched.items(), 1):
            if stamp_of(path) != stamp:
                return False
            if number % _STAMPS_BETWEEN_PAUSES == 0:
                yield
        return True

    def add(self, path: str) -> None:
        self.stamps[path] = self.watched[path] = stamp_of(path)  # On Windows, entry.stat() can be stale.


def list_files(top: Path, shipped: Path, beside: Path) -> Thinking[Listing]:
    """The shipped file, the one beside the folder if it is there, the folder's own by name, and its subfolders'."""
    listing = Listing(outside={str(shipped), str(beside)})
    listing.add(str(shipped))
    listing.add(str(beside))
    if beside != shipped and not listing.stamps[str(beside)]:
        del listing.stamps[str(beside)]
    waiting = deque([(str(top), 0)])
    visited: set[str] = set()
    folders_left = _MOST_FOLDERS
    while waiting:
        folder, depth = waiting.popleft()
        real = os.path.realpath(folder)
        if real in visited:
            continue
        visited.add(real)
        stamp = stamp_of(folder)
        entries = _entries(folder, listing)
        levels = next((it.path for it in entries if is_a_packs_levels(it.name) and _holds(it.is_file)), None)
        if depth and levels:
            listing.packs.add(levels)
            listing.add(levels)
            yield from _listing_in_pack([entry for entry in entries if entry.path != levels], listing)
            continue
        folders_left -= depth > 1
        if folders_left < 0 and depth > 1:
            if folders_left == -1:
                listing.skipped[folder] = f"the game reads only {_MOST_FOLDERS} folders inside other folders: use fewer"
            yield
            continue
        listing.watched[folder] = stamp
        for entry in entries:
            if _holds(entry.is_dir):
                waiting.append((entry.path, depth + 1))
            elif is_meant_as_levels(entry.name) and _holds(entry.is_file):
                listing.add(entry.path)
            yield
    for game in GAMES:
        for theme in _entries(str(top.with_name("art") / "themes" / game), listing):
            _entries(theme.path, listing)  # For their names alone: a level may be waiting for this theme.
            yield
    return listing


def _listing_in_pack(entries: list[os.DirEntry[str]], listing: Listing, depth: int = 0) -> Thinking[None]:
    """Someone may keep more levels files beside a `levels.yaml`. Those in a theme's folder are its toys."""
    yield
    for entry in entries:
        if _holds(entry.is_dir):
            if depth < _DEPTH_IN_A_PACK:
                yield from _listing_in_pack(_entries(entry.path, listing), listing, depth + 1)
        elif could_hold_levels(entry.name) and not is_in_a_theme(Path(entry)) and _holds(entry.is_file):
            listing.in_packs.add(entry.path)
            listing.add(entry.path)
        yield


def _entries(folder: str, listing: Listing) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            found = sorted((entry for entry in entries if not entry.name.startswith(HIDDEN)), key=lambda it: it.name)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        listing.skipped[folder] = f"cannot read the folder: {error.strerror}"
        return []
    listing.looked_at += 1 + len(found)
    listing.names = hash((listing.names, *(entry.name for entry in found)))
    return found


def _holds(question: Callable[[], bool]) -> bool:
    try:
        return question()
    except OSError:
        return False
