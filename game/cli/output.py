"""Standard output and standard error, made safe for whatever a command prints."""

import errno
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from game.cli.failure import Failure

_STEERS_A_TERMINAL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_READER_HAS_LEFT = (errno.EPIPE, errno.EINVAL)
"""The second is what Windows says."""
_STANDARD_ERROR = 2


class SafeStream:
    """Escapes control characters. If the reader leaves, as `head` does, the command still comes to its own status."""

    def __init__(self, stream: TextIO) -> None:
        self.is_read = True
        self._stream = stream

    def write(self, text: str) -> int:
        # A carriage return by itself is the progress bar's. Inside a text, it could hide what stands before it.
        escaped = text if text == "\r" else _STEERS_A_TERMINAL.sub(lambda found: ascii(found[0])[1:-1], text)
        self._attempt(lambda: self._stream.write(escaped))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except OSError as error:
            self.is_read = False
            # Else Python would try again, and complain, when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if error.errno not in _READER_HAS_LEFT:
                raise Failure(f"cannot write the output: {error.strerror}") from error


def is_read(stream: TextIO) -> bool:
    """Whether more work for this stream is worth while."""
    return not isinstance(stream, SafeStream) or stream.is_read


@contextmanager
def safe_streams() -> Iterator[None]:
    _fill_closed_descriptors()
    os.environ["PYTHON_COLORS"] = "0"  # Newer Pythons colour the help, and those codes would be escaped too.
    with redirect_stdout(_made_safe(sys.stdout)), redirect_stderr(_made_safe(sys.stderr)):
        yield


def _fill_closed_descriptors() -> None:
    """Else the next file to be opened would take a closed stream's number, and libraries would print into it."""
    descriptor = os.open(os.devnull, os.O_RDWR)
    while descriptor <= _STANDARD_ERROR:
        descriptor = os.open(os.devnull, os.O_RDWR)
    os.close(descriptor)


def _made_safe(stream: TextIO | None) -> TextIO:
    """A windowed build has no streams at all, and a console may lack the letters of a player's name."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="backslashreplace")
    return cast(TextIO, SafeStream(stream or io.StringIO()))
