"""Paints on a second thread, between frames, so that no frame waits for a large picture.

The two threads take turns, so drawing code needs no locks and frames do not fight for the interpreter.
They run side by side only while SVG is rendered, which is most of the work and touches nothing that they share.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event, Lock


class _Cancelled(Exception):
    """Ends a job in the middle of its drawing code."""


class _Turns:
    """A lock that a frame gets as soon as it asks."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._between_frames = Event()
        self._between_frames.set()

    @contextmanager
    def frame(self) -> Iterator[None]:
        self._between_frames.clear()
        try:
            with self._lock:
                yield
        finally:
            self._between_frames.set()

    def take(self) -> None:
        self._between_frames.wait()
        self._lock.acquire()

    def give_back(self) -> None:
        self._lock.release()


class Job:
    def __init__(self, turns: _Turns) -> None:
        self._turns = turns
        self._cancelled = False
        self._ended = Event()

    @property
    def done(self) -> bool:
        return self._ended.is_set()

    def wait(self, seconds: float | None = None) -> None:
        """Not during a frame, when the job cannot go on."""
        self._ended.wait(seconds)

    def cancel(self) -> None:
        self._cancelled = True

    @contextmanager
    def beside_frames(self) -> Iterator[None]:
        """Around work on surfaces that only this job has."""
        self._turns.give_back()
        try:
            yield
        finally:
            self._turns.take()
        if self._cancelled:
            raise _Cancelled

    def give_way(self) -> None:
        """Lets a frame go first, if one is waiting."""
        with self.beside_frames():
            pass

    def run(self, paint: Callable[["Job"], object]) -> None:
        self._turns.take()
        try:
            # After a fault, the frame that needs the picture paints it again, and that one is reported.
            with suppress(Exception):
                self.give_way()
                paint(self)
        finally:
            self._ended.set()
            self._turns.give_back()


class Painter:
    def __init__(self) -> None:
        self._turns = _Turns()
        self._thread = ThreadPoolExecutor(1)
        self._jobs: list[Job] = []
        self.frame = self._turns.frame
        """Around all that a frame does."""

    @property
    def busy(self) -> bool:
        return any(not job.done for job in self._jobs)

    def start(self, paint: Callable[[Job], object]) -> Job:
        job = Job(self._turns)
        self._jobs = [*(other for other in self._jobs if not other.done), job]
        self._thread.submit(job.run, paint)
        return job

    def wait(self, seconds: float | None = None) -> None:
        """Until all jobs are done, or the time is up."""
        if self._jobs:
            self._jobs[-1].wait(seconds)

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._thread.shutdown()
