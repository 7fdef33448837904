"""How a record says where its level's pictures are. It may be opened on another computer, or after an update."""

import os
import zlib
from pathlib import Path

from game.paths import ASSETS, user_folder
from game.pictures.finding import leads_outside


def stored_folder(folder: Path) -> str:
    """As in `home:levels/birthday`."""
    folder = Path(os.path.realpath(folder))
    for name, root in _roots().items():
        if folder.is_relative_to(root):
            return f"{name}:{folder.relative_to(root).as_posix()}"
    return f"{_this_installation()}:{folder}"


def folder_from(stored: str) -> Path | None:
    """A whole path counts only where it was written, so that a stranger's record cannot point at our files."""
    name, _, path = stored.partition(":")
    if not stored or not path.isprintable():
        return None
    if root := _roots().get(name):
        return None if leads_outside(path) else root / path
    return Path(path) if name == _this_installation() else None


def _roots() -> dict[str, Path]:
    return {"home": user_folder(), "assets": ASSETS}


def _this_installation() -> str:

    return f"{zlib.crc32(os.fsencode(user_folder())):08x}"
