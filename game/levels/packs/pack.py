"""A pack, as the screens see it."""

from dataclasses import dataclass
from pathlib import Path

from game.levels.folder import download_name
from game.levels.packs.identity import Identity
from game.levels.reader import LevelFile


@dataclass(frozen=True)
class Pack:
    id: str
    """What commands and routes call it. It stays when the pack is edited, or replaced by a newer copy."""
    file: LevelFile
    folder: Path
    """Where its pictures are. For a ZIP file, that is where it has been unpacked."""
    place: Path
    """What the user knows it as: a folder, a ZIP file, or a single levels file with a trail."""
    shipped: bool = False
    number: int = 1
    """Among the packs with the same title and author."""
    identity: Identity | None = None
    outdated: tuple[Path, ...] = ()
    """Older copies that lie in the levels folder too."""

    @property
    def progress_key(self) -> str:
        """A present keeps it whatever its file is called. No id has a `#`."""
        return f"#{self.identity.id}" if self.identity else self.id

    @property
    def own_title(self) -> str:
        """The trail's, or the only level's, or else the name of its place."""
        if self.file.trail:
            return self.file.trail.title
        return self.file.levels[0].title if len(self.file.levels) == 1 else download_name(self.place)

    @property
    def title(self) -> str:
        return self.own_title if self.number == 1 else f"{self.own_title} {self.number}"

    @property
    def has_own_folder(self) -> bool:
        """False for a single file among others."""
        return self.folder != self.place.parent

    @property
    def author(self) -> str:
        authors = [part.author for part in (self.file.trail, *self.file.levels) if part]
        return next(filter(None, authors), "")
