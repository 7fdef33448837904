"""What one file in the levels folder turns out to be: levels, a pack, or something to warn of."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.files import Stamp
from game.levels.folder import is_a_levels_file, is_a_zip, is_in_a_theme, why_not_read
from game.levels.listing import Listing
from game.levels.packs.members import NoPack, Refused
from game.levels.packs.opening import opening_unpacked, pack_in_file, pack_in_folder, refused_file
from game.levels.packs.pack import Pack
from game.levels.problems import WARNING, Problem
from game.levels.reader import LevelFile, reading_levels
from game.slices import Thinking


@dataclass(frozen=True)
class Reading:
    """Of one version of one file."""

    stamp: Stamp
    file: LevelFile | None = None
    pack: Pack | None = None
    warning: Problem | None = None

    @property
    def may_miss_a_picture(self) -> bool:
        return bool(self.file and (self.file.problems or self.file.warnings) and not is_a_zip(self.file.path))

    def after(self, earlier: "Reading | None") -> "Reading":
        """While a file has problems, the last good version of each level stays on offer, and so does its trail."""
        if not (earlier and earlier.file and self.file and self.file.problems):
            return self
        file = self.file.with_last_good(earlier.file)
        pack = self.pack or earlier.pack
        return Reading(self.stamp, file, pack and replace(pack, file=file))


def reading(path: Path, listing: Listing, unpacked: Path, keeps_unpacked: bool) -> Thinking[Reading]:
    name = str(path)
    stamp = listing.stamps[name]
    if name in listing.packs:
        file = yield from reading_levels(path)
        return Reading(stamp, file, pack_in_folder(file))
    if name in listing.outside or is_a_levels_file(path):
        file = yield from reading_levels(path)
        return Reading(stamp, file, pack_in_file(file) if file.trail else None)
    if name in listing.in_packs or is_in_a_theme(path):
        return Reading(stamp)
    if is_a_zip(path):
        return (yield from _reading_zip(path, stamp, unpacked, keeps_unpacked))
    return Reading(stamp, warning=warning(path, why_not_read(path)))


def _reading_zip(path: Path, stamp: Stamp, unpacked: Path, keeps_unpacked: bool) -> Thinking[Reading]:
    from game.levels.packs.unpacking import unpacking  # zipfile is slow to import.

    try:
        folder = yield from unpacking(path, unpacked, keeps_unpacked)
    except NoPack as refusal:
        return Reading(stamp, warning=warning(path, str(refusal)))
    except Refused as refusal:
        return Reading(stamp, refused_file(path, refusal))
    pack = yield from opening_unpacked(folder, path)
    return Reading(stamp, pack.file, pack)


def warning(path: Path, advice: str) -> Problem:
    return Problem(path, 1, 1, WARNING + advice)
