"""The albums while the program runs.

Sums cannot be merged afterwards. So a change is a function, which is applied at once to what is shown, and then
again to what the file holds at the moment of saving. That way two running copies lose nothing.
"""

import errno
from collections.abc import Callable
from pathlib import Path
from threading import Lock

from game.files import taking_turns
from game.storage.album import COLLECTIONS, FORMAT, Album
from game.storage.formats import Document
from game.storage.people import People
from game.storage.saver import Saver
from game.storage.shared_file import SharedFile, Trouble, Unreadable

Change = Callable[[Album], Album]


class AlbumFile(SharedFile[Album]):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "album.json", Album, FORMAT, COLLECTIONS)

    def _changes(self, before: Document, after: Document, theirs: Document) -> Document:
        """The album has been read under the same lock, so there is nothing to merge."""
        return after


class _KeptAlbum:
    def __init__(self, folder: Path) -> None:
        self.file = AlbumFile(folder)
        self._version = self._version_on_disk()
        self._stored = self.file.load()
        self.value = self._stored
        self.trouble = self.file.trouble
        self._unsaved: list[Change] = []
        self._lock = Lock()
        """Between the window and the thread that saves. It is never held while the disk works."""

    def change(self, change: Change) -> bool:
        """Whether there is something to save."""
        with self._lock:
            changed = change(self.value)
            if changed == self.value:
                return False
            self.value = changed
            self._unsaved.append(change)
            return True

    def refresh(self) -> None:
        version = self._version_on_disk()
        if version == self._version or self._unsaved:
            return
        self._version = version
        stored = self.file.peek()
        if stored and stored.stickers >= self._stored.stickers:
            self._settle(stored, saved=0)

    def save(self) -> None:
        changes = self._unsaved.copy()
        if not changes:
            return
        folder = self.file.path.parent
        folder.mkdir(parents=True, exist_ok=True)
        with taking_turns(folder.parent):
            found = self._read_again()
            # Stickers are never taken away, so a file with fewer has been damaged or lost.
            album = found if found.stickers >= self._stored.stickers else self._stored
            album = _changed(album, changes)
            self.file.save(found, album)
            self._version = self._version_on_disk()
        self._settle(album, saved=len(changes))

    def _read_again(self) -> Album:
        known = self.file.trouble
        found = self.file.load()
        trouble = self.file.trouble
        if isinstance(trouble, Unreadable):
            raise OSError(errno.EIO, trouble.cause)
        if trouble and type(trouble) is not type(known):
            self.trouble = trouble
        return found

    def _settle(self, stored: Album, saved: int) -> None:
        with self._lock:
            del self._unsaved[:saved]
            self._stored = stored
            self.value = _changed(stored, self._unsaved)

    def _version_on_disk(self) -> object:
        try:
            status = self.file.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino


def _changed(album: Album, changes: list[Change]) -> Album:
    for change in changes:
        album = change(album)
    return album


class Albums:
    def __init__(self, people: People, saver: Saver) -> None:
        self._people = people
        self._saver = saver
        self._kept: dict[str, _KeptAlbum] = {}

    def of(self, person_id: str) -> Album:
        return self._keeping(person_id).value

    def refreshed(self, person_id: str) -> Album:
        """With what another running copy has saved."""
        self._keeping(person_id).refresh()
        return self.of(person_id)

    def change(self, person_id: str, change: Change) -> None:
        """Nothing happens if the person has been deleted."""
        kept = self._keeping(person_id)

        def save() -> None:
            if self._people.family.find(person_id):
                kept.save()

        if kept.change(change):
            self._saver.write(kept, save, "family")

    def take_trouble(self) -> tuple[Trouble, Path] | None:
        """What has been found wrong with a file since this was last asked."""
        for kept in self._kept.values():
            if trouble := kept.trouble:
                kept.trouble = None
                return trouble, kept.file.path
        return None

    def _keeping(self, person_id: str) -> _KeptAlbum:
        if person_id not in self._kept:
            self._kept[person_id] = _KeptAlbum(self._people.folder(person_id))
        return self._kept[person_id]
