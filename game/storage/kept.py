"""A shared file's value while the program runs. Changes hold at once, and are saved in the background."""

from typing import TYPE_CHECKING, Generic, TypeVar

from game.storage.saver import Saver, Work
from game.storage.shared_file import SharedFile, Trouble

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_T = TypeVar("_T", bound="DataclassInstance")


class Kept(Generic[_T]):
    def __init__(self, file: SharedFile[_T], saver: Saver, work: Work) -> None:
        self.path = file.path
        self._file = file
        self._saver = saver
        self._work = work
        self.value = file.load()
        self._saved = self.value

    def become(self, value: _T) -> None:
        if value != self.value:
            self.value = value
            self._saver.write(self._file, self._save, self._work)

    def refresh(self) -> None:
        """Takes in what another running copy has saved. While changes of our own wait for the disk, it does not."""
        if self.value is self._saved and (stored := self._file.peek()):
            self.value = stored
            self._saved = stored

    def take_trouble(self) -> Trouble | None:
        """What has been found wrong with the file since this was last asked."""
        trouble = self._file.trouble
        if trouble:
            self._file.trouble = None
        return trouble

    def _save(self) -> None:
        """All the changes since the last save that worked."""
        value = self.value
        if value is not self._saved:
            self._file.save(self._saved, value)
            self._saved = value
