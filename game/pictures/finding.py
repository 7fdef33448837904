"""Finds a file that someone has named, and never leaves the folder in which it may be."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from game.files import stamp_of
from game.paths import ASSETS, asset_path, user_folder
from game.pictures.inspection import inspect

_FILE = "file:"
_LEADS_OUTSIDE = re.compile(r"^\s*([/\\]|[a-zA-Z]:|~[/\\])|(^|[/\\])\.\.([/\\]|$)")
_OUR_ART = ASSETS / "art"


def leads_outside(name: str) -> bool:
    return _LEADS_OUTSIDE.search(name) is not None


def inside(folder: Path | None, name: str) -> Path | None:
    """The file or folder of that name. As on Windows, capitals and the kind of slash make no difference."""
    if folder is None or leads_outside(name):
        return None
    path = folder
    for part in re.split(r"[/\\]", name):
        entry = path if part in ("", ".") else _entry(path, part)
        if entry is None or (entry != path and _links_out_of(folder, entry)):
            return None
        path = entry
    return path


def _links_out_of(folder: Path, path: Path) -> bool:
    try:
        path.readlink()  # Unlike is_symlink, this knows Windows' junctions too.
    except (OSError, ValueError):
        return False
    # Nobody else's pack lies in these, and some installers make a link of every file.
    is_trusted = any(path.is_relative_to(each) for each in (ASSETS, user_folder() / "art"))
    return not is_trusted and not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def file_inside(folder: Path | None, name: str) -> Path | None:
    """Only a plain file: reading a pipe would wait for ever."""
    path = inside(folder, name)
    return path if path and os.path.isfile(path) else None  # noqa: PTH113 (Path.is_file can raise)


def _entry(folder: Path, name: str) -> Path | None:
    # Windows takes `nul.png` for a device, and `a.png:b` for a hidden part of a file. A listing has neither.
    names = names_in(folder)
    if name in names:
        return folder / name
    wanted = _folded(name)
    return next((folder / other for other in sorted(names) if _folded(other) == wanted), None)


def names_in(folder: Path | None) -> list[str]:
    if folder:
        with suppress(OSError, ValueError):
            return os.listdir(folder)  # noqa: PTH208 (a Path for each would be slow)
    return []


def _folded(name: str) -> str:
    """A Mac writes é as two characters."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def artwork_name(path: Path) -> str:
    """What a canvas draws this file by. It changes with the file, so that no cache shows an old picture."""
    if path.is_relative_to(_OUR_ART):
        return path.relative_to(_OUR_ART).with_suffix("").as_posix()
    return f"{_FILE}{stamp_of(path)}:{path}"


def file_named(artwork: str) -> Path | None:
    """The reverse of `artwork_name`, for a file that is not ours."""
    return Path(artwork.split(":", 2)[2]) if artwork.startswith(_FILE) else None


def picture_file(folder: Path | None, name: str) -> Path | None:
    """A file in the folder, as in `art/snail.svg`, or else one of the art, as in `toys/duck`."""
    drawing = f"{name.removesuffix('.svg')}.svg"
    places = [(folder, name), (folder, drawing), *((assets / "art", drawing) for assets in asset_path().folders)]
    return next(filter(None, (file_inside(*place) for place in places)), None)


def picture_name(folder: Path | None, name: str) -> str | None:
    """For `canvas.sprite`. It asks the disk, so it is not for every frame."""
    path = picture_file(folder, name)
    return artwork_name(path) if path and not inspect(path).fault else None
