"""The one way in which work gets to disk: what fails is remembered and tried again until it is saved."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Literal, NamedTuple

from game.levels.problems import LevelError
from game.storage.crashes import log_crash

RETRY_SECONDS = 2.0

Work = Literal["game", "level", "settings", "family"]
Job = Callable[[], object]


class Unsaved(NamedTuple):
    work: Work
    cause: str
    job: Job


class Saver:
    def __init__(self, home: Path) -> None:
        self._home = home
        # One thread keeps the writes in order, and a slow disk away from the frames.
        self._disk = ThreadPoolExecutor(1)
        self._latest: Future[None] | None = None
        self._unsaved: dict[Hashable, Unsaved] = {}
        self._retrying: Future[None] | None = None
        self._until_retry = RETRY_SECONDS
        self.has_given_up = False
        """On the work that failed last."""

    @property
    def unsaved(self) -> list[Unsaved]:
        """What has failed, and has not succeeded since."""
        return list(self._unsaved.values())

    def write(self, what: Hashable, job: Job, work: Work = "game") -> Future[None]:
        """In the background. A job takes the place of an earlier one for the same `what`."""
        self._latest = self._disk.submit(self._attempt, what, job, work)
        return self._latest

    def give_up(self, what: Hashable) -> None:
        self._unsaved.pop(what, None)
        self.has_given_up = True

    def update(self, seconds: float) -> None:
        """Retries steadily. Call it every frame, also while the window rests."""
        if not self._unsaved or (self._retrying and not self._retrying.done()):
            return
        self._until_retry -= seconds
        if self._until_retry <= 0:
            self._retrying = self.catch_up()
            self._until_retry = RETRY_SECONDS

    def catch_up(self) -> Future[None]:
        """Tries again what has failed. It is done when all earlier writes are."""
        self._latest = self._disk.submit(self._retry)
        return self._latest

    def wait(self) -> None:
        """Until all writes so far have been tried."""
        if self._latest:
            self._latest.result()

    def flush(self) -> bool:
        """Waits for the disk, and tells whether everything is saved."""
        self.catch_up().result()
        return not self._unsaved

    def close(self) -> None:
        self.catch_up()
        self._disk.shutdown()

    def _retry(self) -> None:
        for what, unsaved in self._unsaved.copy().items():
            self._attempt(what, unsaved.job, unsaved.work)

    def _attempt(self, what: Hashable, job: Job, work: Work) -> None:
        try:
            job()
        except Exception as error:
            if not isinstance(error, OSError | LevelError) and what not in self._unsaved:
                log_crash(self._home, error)
            cause = getattr(error, "strerror", None) or str(error)
            self._unsaved[what] = Unsaved(work, cause, job)
            self.has_given_up = False
        else:
            self._unsaved.pop(what, None)
