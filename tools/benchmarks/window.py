"""Frames, start-up, rest and memory, in a real window beside a bare one. Each part runs in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from game.bots import Bots
from game.levels.level import BUILT_IN
from game.simulation import Series
from game.slices import finish
from game.storage.record import Record, encode

ROOT = Path(__file__).resolve().parents[2]

_BARE = """
import os, time, pygame
pygame.display.init()
window = pygame.Window("bare", ({width}, {height}))
surface = window.get_surface()
picture, times = surface.copy(), []
for _ in range({frames}):
    start = time.perf_counter()
    surface.blit(picture, (0, 0))
    window.flip()
    times.append(time.perf_counter() - start)
print(sorted(times)[len(times) // 2], flush=True)
os._exit(0)
"""
_TO_THE_MENU = """
import os, runpy, game.ui.app.application
frame = game.ui.app.application.App.frame
game.ui.app.application.App.frame = lambda *args: (frame(*args), print(0, flush=True), os._exit(0))
runpy.run_path("main.py", run_name="__main__")
"""


def _environment(home: str) -> dict[str, str]:
    # The dummy sound driver mixes like a real one, so that sounds cost their memory and time.
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return usual | {"HOP_AND_QUACK_HOME": home, "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


def _python(home: str, *words: str) -> Any:
    done = subprocess.run(
        [sys.executable, *words], cwd=ROOT, env=_environment(home), stdout=subprocess.PIPE, check=True
    )
    return json.loads(done.stdout)


def _seconds(home: str, code: str) -> float:
    start = time.perf_counter()
    _python(home, "-c", code)
    return time.perf_counter() - start


def frames(quick: bool) -> None:
    with tempfile.TemporaryDirectory() as home:
        bare = 1000 * _python(home, "-c", _BARE.format(width=1920, height=1080, frames=600))
        print(f"Frames at 1920x1080. A bare blit and flip: {bare:.2f} ms. Targets: 99% in 12 times that, all in 33 ms")
        for name, times in _python(home, "-m", "tools.benchmarks.in_window", "frames", "1" if quick else "2").items():
            times.sort()
            middle, high = median(times), times[len(times) * 99 // 100]
            print(
                f"  {name:22} {len(times):6} frames, median {middle:4.1f} ms, "
                f"99% {high:4.1f} ms ({high / bare:4.1f} times), longest {times[-1]:5.1f} ms"
            )


def launch(quick: bool) -> None:
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        _store_finished_games(Path(full, "games"), 2000)
        starts = ((empty, _BARE.format(width=1280, height=720, frames=1)), (empty, _TO_THE_MENU), (full, _TO_THE_MENU))
        rounds = [[_seconds(*start) for start in starts] for _ in range(5 if quick else 15)]
    bare, menu, stocked = (1000 * median(times) for times in zip(*rounds, strict=True))
    print(f"Launch to the first painted frame, at 1280x720. A bare window: {bare:.0f} ms. Target: 3 times that")
    print(f"  the menu                {menu:4.0f} ms ({menu / bare:.2f} times)")
    print(f"  with 2,000 stored games {stocked:4.0f} ms ({stocked / bare:.2f} times)")


def _store_finished_games(folder: Path, count: int) -> None:
    played = finish(Series(BUILT_IN[1], "classic", ("medium", "medium"), seed=1).game(0, Bots()))
    folder.mkdir()
    for number in range(count):
        (folder / f"{number}.json").write_bytes(encode(Record(played.level, played.match)))


def rest(quick: bool) -> None:
    print("Left alone for 20 s. Target: at most 2% of a core")
    for name, words in (
        ("the menu", []),
        ("Quack", ["play", "quack"]),
        ("Doodle Jump", ["play", "doodle", "--variant", "plain"]),
    )[quick:]:
        with tempfile.TemporaryDirectory() as home:
            process = psutil.Popen([sys.executable, "main.py", *words], cwd=ROOT, env=_environment(home))
            try:
                time.sleep(20 + 6 * bool(words))  # Who starts is shown first.
                print(f"  {name:12} {process.cpu_percent(10):.1f}%")
            finally:
                process.terminate()
                process.wait()


def memory(quick: bool) -> None:
    with tempfile.TemporaryDirectory() as home:
        sizes = _python(home, "-m", "tools.benchmarks.in_window", "memory", "10" if quick else "50")
    print("Resident memory at 1280x720. Target: at most 95 MB, and flat")
    for moment, size in sizes.items():
        print(f"  {moment:20} {size / 1e6:5.1f} MB")
