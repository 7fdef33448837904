"""Packs that were removed or replaced. They wait in a folder beside the levels, and a drop brings one back."""

import shutil
from contextlib import suppress
from pathlib import Path

from game.files import patiently
from game.levels.folder import numbered
from game.levels.packs.pack import Pack
from game.levels.problems import LevelError


def set_aside(pack: Pack, levels_folder: Path) -> Path:
    """Tells where it is now. It keeps its name, on which its id depends. Raises LevelError."""
    if pack.shipped:
        raise LevelError(f"{pack.title} comes with the game, and cannot be removed")
    removed = levels_folder.with_name("removed-packs")
    try:
        # Its older copies go too, or they would take its place.
        return [_move_into(removed, place, pack.id) for place in (*pack.outdated, pack.place)][-1]
    except OSError as error:
        raise LevelError(f"cannot move {pack.place.name}: {error.strerror}") from error


def _move_into(removed: Path, place: Path, name: str) -> Path:
    goal = removed / numbered(name, lambda name: (removed / name).exists()) / place.name
    goal.parent.mkdir(parents=True)
    try:
        move(place, goal)
    finally:
        with suppress(OSError):
            goal.parent.rmdir()
    return goal


def move(place: Path, goal: Path) -> None:
    """In one step, unless the levels folder is a link to another disk. Raises OSError."""
    if place.lstat().st_dev == goal.parent.stat().st_dev:
        patiently(lambda: place.rename(goal))
    else:
        shutil.move(place, goal)
