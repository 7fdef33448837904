"""All the levels and packs on offer: the shipped ones and the user's own, kept up to date with their files."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.files import Stamp, write_atomically
from game.levels.folder import LEVELS_FILE, OWN_DRAFTS
from game.levels.level import BUILT_IN, Level
from game.levels.listing import Listing, list_files
from game.levels.packs.copies import newest_of_each, told_apart
from game.levels.packs.pack import Pack
from game.levels.packs.shipped import reading_shipped_pack, shipped_folders, shipped_packs
from game.levels.problems import LevelError, Problem
from game.levels.reader import LevelFile
from game.levels.readings import Reading, reading, warning
from game.paths import UNPACKED_FOLDER
from game.pictures.finding import names_in
from game.rules.setup import Game
from game.slices import Thinking, finish


@dataclass(frozen=True)
class Entry:
    level: Level
    path: Path | None
    """None for a built-in level, which stands in for the shipped file. In a ZIP file, as in `a.zip/levels.yaml`."""
    own: bool
    pack: Pack | None = None
    number: int = 1
    """Of a pack's level, among those with the same title and author."""

    @property
    def key(self) -> str:
        """What it is remembered by. Two packs may each have a level of one name."""
        return f"{self.pack.id}/{self.level.name}" if self.pack else self.level.name

    @property
    def title(self) -> str:
        return self.level.title if self.number == 1 else f"{self.level.title} {self.number}"


class Catalogue:
    """It reads its files when first asked. A window has that done between frames, with `refreshing`."""

    def __init__(self, shipped: Path, folder: Path, keeps_unpacked: bool = True) -> None:
        self.shipped = shipped
        self.folder = folder
        self.unpacked = folder.with_name(UNPACKED_FOLDER)
        """For the ZIP files that lie in the folder, and for a pack on its way in."""
        self._keeps_unpacked = keeps_unpacked
        self._listing: Listing | None = None
        self._readings: dict[str, Reading] = {}
        self._files: dict[Path, LevelFile] = {}
        self._packs: dict[Path, Pack] = {}
        self._unread: list[Problem] = []

    @property
    def ready(self) -> bool:
        """Whether it can answer without reading first."""
        return self._listing is not None

    @property
    def file_count(self) -> int:
        """How many files and folders a refresh looks at."""
        return self._listing.looked_at if self._listing else 0

    @property
    def files(self) -> dict[Path, LevelFile]:
        """The shipped file first. A file with problems still has the last good version of each of its levels."""
        self._get_ready()
        return self._files

    @property
    def own_files(self) -> list[LevelFile]:
        return [file for path, file in self.files.items() if path != self.shipped]

    @property
    def own_packs(self) -> list[Pack]:
        self._get_ready()
        return list(self._packs.values())

    @property
    def packs(self) -> list[Pack]:
        """Ours first. Their levels are on their trails, and not among the `files` and `entries`."""
        return [*shipped_packs(), *self.own_packs]

    @property
    def problems(self) -> list[Problem]:
        return [problem for file in self.files.values() for problem in file.problems]

    @property
    def warnings(self) -> list[Problem]:
        """About what lies in the folder and is not read."""
        self._get_ready()
        return self._unread

    def pack_of(self, path: Path) -> Pack | None:
        """By its levels file."""
        self._get_ready()
        return self._packs.get(path)

    def entries(self, game: Game) -> list[Entry]:
        entries = []
        seen: Counter[tuple[str, str]] = Counter()
        for path, file in self.files.items():
            pack = self._packs.get(path)
            for level in (level for level in file.levels if level.game == game):
                seen[level.title, level.author] += 1
                number = seen[level.title, level.author] if pack else 1
                entries.append(Entry(level, path, path != self.shipped, pack, number))
        shipped = {entry.level.name for entry in entries if not entry.own}
        if shipped and not self.files[self.shipped].problems:
            return entries
        stand_ins = [level for level in BUILT_IN if level.game == game and level.name not in shipped]
        return [*(Entry(level, None, own=False) for level in stand_ins), *entries]

    def stamp(self, path: Path | None) -> Stamp:
        """Of the version of a file that was read."""
        known = self._readings.get(str(path))
        return known.stamp if known else ()

    def take_over(self, other: "Catalogue") -> None:
        """Offers what the other has read."""
        self._files = other.files
        self._packs = other._packs
        self._listing = other._listing
        self._readings = dict(other._readings)
        self._unread = other._unread

    def write(self, data: bytes, final_path: Callable[[], Path]) -> Path:
        """A levels file, which is on offer from then on. Raises LevelError."""
        try:
            path = write_atomically(self.folder / "draft", data, final_path)
        except OSError as error:
            raise LevelError(f"cannot save in {self.folder}: {error.strerror}") from error
        self.refresh()
        return path

    def _get_ready(self) -> None:
        if not self.ready:
            self.refresh()

    def refresh(self) -> bool:
        """Reads the files that have changed, and tells whether there were any."""
        return finish(self.refreshing())

    def starting(self) -> Thinking[bool]:
        """The first refresh in a window, which needs our packs too."""
        for folder in shipped_folders():
            yield from reading_shipped_pack(folder)
        return (yield from self.refreshing())

    def glancing(self) -> Thinking[bool]:
        """Refreshes if one of the levels files, or a folder of them, has changed. That is cheap to find out."""
        if self._listing and (yield from self._listing.seems_unchanged()):
            return False
        return (yield from self.refreshing())

    def refreshing(self) -> Thinking[bool]:
        """Like `refresh`, a file at a time. Nothing changes on offer until all are read."""
        known = self._listing
        listing = yield from list_files(self.folder, self.shipped, self.folder.with_name(LEVELS_FILE))
        if known and listing == known:
            known.watched |= listing.watched
            return False
        files_have_come = known is not None and known.names != listing.names
        for name, stamp in listing.stamps.items():
            earlier = self._readings.get(name)
            is_stale = not earlier or earlier.stamp != stamp or (files_have_come and earlier.may_miss_a_picture)
            if is_stale and self._listing is known:
                read = yield from reading(Path(name), listing, self.unpacked, self._keeps_unpacked)
                self._readings[name] = read.after(earlier)
                yield
        if self._listing is not known:
            return (yield from self.refreshing())  # Another refresh has overtaken this one, and may have begun sooner.
        self._offer(listing)
        return True

    def _offer(self, listing: Listing) -> None:
        self._listing = listing
        self._readings = {name: self._readings[name] for name in listing.stamps}
        readings = self._readings.values()
        packs = [read.pack for read in readings if read.pack]
        with suppress(OSError):  # A file that has just gone brings another refresh.
            packs = newest_of_each(packs)
        ours = [folder.name for folder in shipped_folders()]
        self._packs = {pack.file.path: pack for pack in told_apart(packs, ours)}
        offered = [read.file for read in readings if read.file and (not read.pack or read.file.path in self._packs)]
        self._files = {file.path: file for file in offered}
        self._unread = [read.warning for read in readings if read.warning]
        self._unread += [warning(Path(name), cause) for name, cause in listing.skipped.items()]
        for pack in packs:
            advice = f"you can delete this earlier copy, since the game plays {pack.place.name}"
            self._unread += [warning(place, advice) for place in pack.outdated]

    def leftovers(self) -> list[Path]:
        """What was unpacked from ZIP files that have changed or gone, or by a program that was killed."""
        in_use = {read.pack.folder for read in self._readings.values() if read.pack}
        folders = [self.unpacked / name for name in names_in(self.unpacked) if not name.startswith(OWN_DRAFTS)]
        return [folder for folder in folders if folder not in in_use]
