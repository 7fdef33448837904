"""How a record says where its level's pictures are. It may be opened on another computer, or after an update."""

import os
import zlib
from pathlib import Path

from game.paths import ASSETS, UNPACKED_FOLDER, own_levels_folder, user_folder
from game.pictures.finding import leads_outside, names_in


def stored_folder(folder: Path) -> str:
    """As in `home:levels/birthday`. The user's own folder is left unsaid, since its name is often theirs."""
    for name, root in (_roots() | {_this_installation(): _users_own()}).items():
        for spelled in (os.path.abspath, os.path.realpath):
            path = Path(spelled(folder))
            if path.is_relative_to(spelled(root)):
                return f"{name}:{path.relative_to(spelled(root)).as_posix()}"
    return f"{_this_installation()}:{os.path.realpath(folder)}"


def folder_from(stored: str) -> Path | None:
    """Other places count only where they were written, so that a stranger's record cannot point at our files."""
    name, _, path = stored.partition(":")
    if not stored or not path.isprintable():
        return None
    if root := _roots().get(name):
        return None if leads_outside(path) else _or_its_successor(root / path)
    return _users_own() / path if name == _this_installation() else None


def _or_its_successor(folder: Path) -> Path:
    """A ZIP file may have given way to a second download of it, or to a newer copy that was dropped on the window."""
    cache = user_folder() / UNPACKED_FOLDER
    if folder.parent != cache or names_in(folder):
        return folder
    downloads = [cache / name for name in sorted(names_in(cache)) if Path(name).stem == folder.stem]
    return next(filter(names_in, [*downloads, own_levels_folder() / folder.stem]), folder)


def _roots() -> dict[str, Path]:
    return {"home": user_folder(), "assets": ASSETS}


def _users_own() -> Path:
    return Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home can raise)


def _this_installation() -> str:
    return f"{zlib.crc32(os.fsencode(user_folder())):08x}"
