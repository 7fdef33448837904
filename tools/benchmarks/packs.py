"""How long the worst packs take to be refused, and what many packs cost."""

import os
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import psutil

from game.levels import limits
from game.levels.library import Library
from game.paths import SHIPPED_LEVELS
from game.slices import Thinking

MANY_PACKS = 200

_ROOT = Path(__file__).resolve().parents[2]
_MB = 1024 * 1024
_PICTURES_IN_A_PACK = 6
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 900"><rect width="99" height="99"/></svg>'
_LEVELS = """\
doodle:
  hill: {title: Hill NUMBER, theme: photos/0.svg, strips: [1 2 ., 3 . 4, 5 6 .]}
  sum: {theme: photos/1.svg, strips: [. 3 ., . 2 ., . 1 .], puzzle: {dice: [1, 2, 3]}}
trail: {title: Trail NUMBER, stops: [sum, hill]}
"""
_LIST_ENTRY = b"PK\x01\x02"
_LIST_END = b"PK\x05\x06"
_SIZE_IN_AN_ENTRY = 24


def store_packs(folder: Path) -> None:
    for number in range(MANY_PACKS):
        photos = folder / f"pack-{number}/photos"
        photos.mkdir(parents=True)
        photos.with_name("levels.yaml").write_text(_LEVELS.replace("NUMBER", str(number)), encoding="utf-8")
        for picture in range(_PICTURES_IN_A_PACK):
            (photos / f"{picture}.svg").write_text(_SVG, encoding="utf-8")


def _zipped(path: Path, megabyte: bytes, count: int) -> bytearray:
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("levels.yaml", _LEVELS)
        with archive.open("big.png", "w") as file:
            for _ in range(count):
                file.write(megabyte)
    return bytearray(path.read_bytes())


def _bomb(path: Path) -> bytes:
    return bytes(_zipped(path, bytes(_MB), 1200))


def _lying_bomb(path: Path) -> bytes:
    data = bytearray(_bomb(path))
    struct.pack_into("<I", data, data.rfind(_LIST_ENTRY) + _SIZE_IN_AN_ENTRY, limits.PACK_BYTES - _MB)
    return bytes(data)


def _damaged_at_the_end(path: Path) -> bytes:
    """Noise of few values is about the slowest to unpack."""
    data = _zipped(path, bytes(Random(1).choices(range(64), k=_MB)), limits.PACK_BYTES // _MB - 1)
    data[data.rfind(_LIST_ENTRY) - 1000] ^= 0xFF
    return bytes(data)


def _million_entries(path: Path) -> bytes:
    data = _zipped(path, b"", 0)
    start = data.find(_LIST_ENTRY)
    entries = data[data.rfind(_LIST_ENTRY) : data.rfind(_LIST_END)] * 1_000_000
    return bytes(data[:start] + entries + _LIST_END + struct.pack("<4H2IH", 0, 0, 2, 2, len(entries), start, 0))


_BAD_PACKS: dict[str, Callable[[Path], bytes]] = {
    "1.2 GB of nothing": _bomb,
    "the same, said to be 199 MB": _lying_bomb,
    "199 MB, damaged at the end": _damaged_at_the_end,
    "a million entries": _million_entries,
}


def _check(path: Path) -> str:
    """The whole command, with Python's start."""
    start = time.perf_counter()
    environment = os.environ | {"HOP_AND_QUACK_HOME": str(path.with_name("home"))}
    words = [sys.executable, "main.py", "check", str(path)]
    process = psutil.Popen(words, cwd=_ROOT, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    most, used = 0, 0.0
    while process.poll() is None:
        most = max(most, process.memory_info().rss)
        used = sum(process.cpu_times()[:2])
        time.sleep(0.005)
    verdict = "refused" if process.returncode else "TAKEN"
    return f"{verdict} in {time.perf_counter() - start:.2f} s ({used:.2f} s of processor), {most / 1e6:.0f} MB"


def _steps(name: str, work: Thinking[object]) -> None:
    times = [time.thread_time()]
    times += (time.thread_time() for _ in work)
    times.append(time.thread_time())
    longest = max(after - before for before, after in pairwise(times))
    print(f"  {name:28} {1000 * (times[-1] - times[0]):7.1f} ms, longest step {1000 * longest:5.1f} ms")


def run(quick: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        path = folder / "pack.zip"
        print("`check` of a bad pack. Target: refused within 3 s and 1 GB")
        for kind, make in _BAD_PACKS.items():
            path.write_bytes(make(path))
            print(f"  {kind:28} {_check(path)}")
        print(f"Processor time between frames, with {MANY_PACKS} packs of {_PICTURES_IN_A_PACK} pictures")
        store_packs(folder / "levels")
        library = Library(SHIPPED_LEVELS, folder / "levels")
        _steps("reading them at the start", library.starting())
        _steps("a glance, twice a second", library.glancing())
        _steps("a look at everything", library.refreshing())
        megabytes = 20 if quick else limits.PACK_BYTES // _MB - 1
        _zipped(path, Random(1).randbytes(_MB), megabytes)
        _steps(f"adding a pack of {megabytes} MB", library.adding(path))
