"""A screen and a mouse that nobody sees: Xvfb and xdotool."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PIL import Image

from tools.bundling.processes import Failed, require, run

T = TypeVar("T")

WIDTH = 1366
HEIGHT = 768
_SIGKILL = 9
"""Windows' signal module has no name for it, and the types are checked there too."""
_ROW_BYTES = WIDTH * 4
_CHANGED_SHARE = 0.6
"""Of a row, with a new screen. Things that only bob change less."""
_COLOURS_IN_A_PICTURE = 20
"""A row of an empty window, or of no window, has fewer."""


class Xvfb:
    def __init__(self, display: str, pixels: Path) -> None:
        self.display = display
        self._pixels = pixels

    def row(self) -> list[int]:
        """The pixels of one row, below any dialog's title. It is cheap enough to time a start by."""
        with self._pixels.open("rb") as file:
            file.seek(-_ROW_BYTES * (HEIGHT // 3), os.SEEK_END)
            return list(memoryview(file.read(_ROW_BYTES)).cast("I"))

    def shows_a_picture(self) -> bool:
        return len(set(self.row())) > _COLOURS_IN_A_PICTURE

    def shows_another_screen(self, earlier_row: list[int]) -> bool:
        changed = [now for now, then in zip(self.row(), earlier_row, strict=True) if now != then]
        return len(changed) > WIDTH * _CHANGED_SHARE

    def photograph(self, path: Path) -> None:
        pixels = self._pixels.read_bytes()[-_ROW_BYTES * HEIGHT :]
        Image.frombytes("RGB", (WIDTH, HEIGHT), pixels, "raw", "BGRX").save(path)

    def has_window(self) -> bool:
        try:
            return bool(self._on_window())
        except Failed:
            return False

    def window_size(self) -> tuple[int, int]:
        facts = dict(line.split("=") for line in self._on_window("getwindowgeometry", "--shell").splitlines())
        return int(facts["WIDTH"]), int(facts["HEIGHT"])

    def kill_window(self) -> None:
        os.kill(int(self._on_window("getwindowpid")), _SIGKILL)

    def click(self, x: int, y: int) -> None:
        self._on_window("mousemove", "--window", "%1", str(x), str(y), "click", "--window", "0", "1")

    def _on_window(self, *words: str) -> str:
        search = ("search", "--onlyvisible", "--class", "hop|python")
        return run("xdotool", *search, *words, env=os.environ | {"DISPLAY": self.display})


@contextmanager
def start_xvfb(folder: Path) -> Iterator[Xvfb]:
    require(Xvfb="xvfb", xdotool="xdotool")
    options = ("-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder), "-nolisten", "tcp")
    with subprocess.Popen(["Xvfb", "-noreset", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield Xvfb(f":{int(server.stdout.readline())}", folder / "Xvfb_screen0")
        finally:
            server.terminate()


def wait_for(what: str, find: Callable[[], T | None], seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            raise Failed(f"waited {seconds} s in vain for {what}")
        time.sleep(0.005)
    return found
