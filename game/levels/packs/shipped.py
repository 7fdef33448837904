"""The packs that come with the game. They are read once, and only by whoever asks for them."""

from functools import cache
from pathlib import Path

from game.levels.folder import LEVELS_FILE
from game.levels.packs.pack import Pack
from game.levels.reader import reading_levels
from game.paths import ASSETS
from game.slices import Thinking, finish

_read: dict[Path, Pack] = {}


@cache
def shipped_folders() -> tuple[Path, ...]:
    return tuple(sorted(path.parent for path in (ASSETS / "packs").glob(f"*/{LEVELS_FILE}")))


def shipped_packs() -> tuple[Pack, ...]:
    return tuple(map(shipped_pack, shipped_folders()))


def shipped_pack(folder: Path) -> Pack:
    return finish(reading_shipped_pack(folder))


def reading_shipped_pack(folder: Path) -> Thinking[Pack]:
    if folder not in _read:
        file = yield from reading_levels(folder / LEVELS_FILE)
        _read.setdefault(folder, Pack(folder.name, file, folder, folder, shipped=True))
    return _read[folder]
