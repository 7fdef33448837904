"""Writes files in the background, and tries again what has failed."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game.storage.crashes import log_crash


class Saver:
    def __init__(self, home: Path, on_failure: Callable[[Exception], object]) -> None:
        self._home = home
        self._on_failure = on_failure
        # One thread keeps the writes in order, and a slow disk away from the frames.
        self._disk = ThreadPoolExecutor(1)
        self._unwritten: dict[Hashable, Callable[[], object]] = {}
        self._has_complained = False

    def write(self, what: Hashable, job: Callable[[], object]) -> Future[None]:
        return self._disk.submit(self._attempt, what, job)

    def catch_up(self) -> Future[None]:
        """Tries again what has failed to be written. It is done when all earlier writes are."""

        def retry() -> None:
            for what, job in list(self._unwritten.items()):
                self._attempt(what, job)

        return self._disk.submit(retry)

    def _attempt(self, what: Hashable, job: Callable[[], object]) -> None:
        try:
            job()
            self._unwritten.pop(what, None)
        except Exception as error:
            self._unwritten[what] = job
            if not isinstance(error, OSError):
                log_crash(self._home, error)
            if not self._has_complained:
                self._has_complained = True
                self._on_failure(error)

    def close(self) -> None:
        self.catch_up()
        self._disk.shutdown()
