"""Frames, start-up, rest and memory, in a real window beside a bare one. Each part runs in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from game.bots import Bots
from game.levels.level import BUILT_IN
from game.simulation import Series
from game.slices import finish
from game.storage.record import Record, encode
from tools.benchmarks.packs import MANY_PACKS, store_packs

ROOT = Path(__file__).resolve().parents[2]
_RETINA = (2880, 1800)
_WORST_SHOWN = 5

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
import os, runpy
from game.ui.app.window import Window
show = Window.show_frame
Window.show_frame = lambda window: (show(window), print(0, flush=True), os._exit(0))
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


def _in_window(part: str, games: int, size: tuple[int, int]) -> dict[str, list[float]]:
    with tempfile.TemporaryDirectory() as home:
        figures: dict[str, list[float]] = _python(
            home, "-m", "tools.benchmarks.in_window", part, *map(str, (games, *size))
        )
        if crashes := list(Path(home).glob("crash*.log")):
            raise RuntimeError(crashes[0].read_text(encoding="utf-8"))
    return figures


def _bare_frame() -> float:
    with tempfile.TemporaryDirectory() as home:
        seconds: float = _python(home, "-c", _BARE.format(width=_RETINA[0], height=_RETINA[1], frames=600))
    return seconds


def _report_frames(name: str, times: list[float], bare: float) -> None:
    times = sorted(times)
    high = times[len(times) * 99 // 100]
    print(
        f"  {name:22} {len(times):6} frames, median {1000 * median(times):4.1f} ms, "
        f"99% {1000 * high:4.1f} ms ({high / bare:4.1f} times), "
        f"longest {1000 * times[-1]:5.1f} ms ({times[-1] / bare:4.1f} times)"
    )


def frames(quick: bool) -> None:
    before = _bare_frame()
    figures = _in_window("frames", 1 if quick else 2, _RETINA)
    bare = (before + _bare_frame()) / 2  # The games take minutes, in which a machine's speed can drift.
    print(f"Frames at 2880x1800. A bare blit and flip: {1000 * bare:.2f} ms. Targets: 99% in 5 times that, all in 35")
    for name, times in figures.items():
        _report_frames(name, times, bare)


def changes(quick: bool) -> None:
    bare = _bare_frame()
    print(f"Changes of scene and size at 2880x1800. A bare frame: {1000 * bare:.2f} ms. Target: all in 35 times that")
    figures = _in_window("changes", 1, _RETINA)
    _report_frames("all", [seconds for times in figures.values() for seconds in times], bare)
    for name in sorted(figures, key=lambda name: max(figures[name]), reverse=True)[:_WORST_SHOWN]:
        _report_frames(name, figures[name], bare)
    print("From the click on Play to the whole board, after two seconds in the set-up. Target: 300 ms")
    for game, times in _in_window("play_to_board", 1 if quick else 5, _RETINA).items():
        print(f"  {game:22} median {1000 * median(times):3.0f} ms, longest {1000 * max(times):3.0f} ms")


def launch(quick: bool) -> None:
    with tempfile.TemporaryDirectory() as homes:
        empty, full, packed = (str(Path(homes, name)) for name in ("empty", "full", "packed"))
        _store_finished_games(Path(full, "games"), 2000)
        store_packs(Path(packed, "levels"))
        starts = [(empty, _BARE.format(width=1280, height=720, frames=1))]
        starts += [(home, _TO_THE_MENU) for home in (empty, full, packed)]
        rounds = [[_seconds(*start) for start in starts] for _ in range(5 if quick else 15)]
    bare, menu, stocked, with_packs = (1000 * median(times) for times in zip(*rounds, strict=True))
    print(f"Launch to the first painted frame, at 1280x720. A bare window: {bare:.0f} ms. Target: 2.5 times that")
    print(f"  the menu                {menu:4.0f} ms ({menu / bare:.2f} times)")
    print(f"  with 2,000 stored games {stocked:4.0f} ms ({stocked / bare:.2f} times)")
    print(f"  with {MANY_PACKS} packs          {with_packs:4.0f} ms ({with_packs / bare:.2f} times)")


def _store_finished_games(folder: Path, count: int) -> None:
    played = finish(Series(BUILT_IN[1], "classic", ("medium", "medium"), seed=1).game(0, Bots()))
    folder.mkdir(parents=True)
    for number in range(count):
        (folder / f"{number}.json").write_bytes(encode(Record(played.level, played.match)))


def rest(quick: bool) -> None:
    print("Left alone for 20 s. Target: at most 1% of a core")
    cases: list[tuple[str, list[str], Callable[[Path], object]]] = [
        ("the menu", [], Path.mkdir),
        ("with 300 level files", [], _store_levels),
        (f"with {MANY_PACKS} packs", [], store_packs),
        ("Quack", ["play", "quack"], Path.mkdir),
        ("Doodle Jump", ["play", "doodle", "--variant", "plain"], Path.mkdir),
    ]
    if quick:
        del cases[3:]
    for name, words, fill in cases:
        with tempfile.TemporaryDirectory() as home:
            fill(Path(home, "levels"))
            process = psutil.Popen([sys.executable, "main.py", *words], cwd=ROOT, env=_environment(home))
            try:
                time.sleep(30 if words else 20)  # A game first shows who starts.
                print(f"  {name:22} {process.cpu_percent(10):.1f}%")
            finally:
                process.terminate()
                process.wait()


def _store_levels(folder: Path, count: int = 300) -> None:
    folder.mkdir()
    for number in range(count):
        level = f"format: 1\ndoodle:\n  mine_{number}:\n    strips: [1 2, 3 4, 5 6]\n"
        (folder / f"{number}.yaml").write_text(level, encoding="utf-8")


def memory(quick: bool) -> None:
    for size, target, games in (((1280, 720), 100, 30), ((3840, 2160), 330, 6)):
        print(f"Resident memory at {size[0]}x{size[1]}. Target: at most {target} MB, and flat")
        for moment, (resident,) in _in_window("memory", games // 3 if quick else games, size).items():
            print(f"  {moment:22} {resident / 1e6:5.1f} MB")
