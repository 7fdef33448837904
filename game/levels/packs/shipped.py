"""The packs that come with the game. They are read once, and only by whoever asks for them."""

from functools import cache
from pathlib import Path

from game.levels.packs.pack import Pack
from game.levels.reader import read_levels
from game.paths import ASSETS


def shipped_folders() -> list[Path]:
    return sorted(path.parent for path in (ASSETS / "packs").glob("*/levels.yaml"))


@cache
def shipped_pack(folder: Path) -> Pack:
    return Pack(folder.name, read_levels(folder / "levels.yaml"), folder, folder, shipped=True)


@cache
def shipped_packs() -> tuple[Pack, ...]:
    return tuple(map(shipped_pack, shipped_folders()))
