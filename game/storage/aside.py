"""Keeping a file that we cannot use, or must not replace, out of harm's way."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.files import patiently


def set_aside(home: Path, path: Path) -> Path:
    """Moves the file to the user's `set-aside` folder, under a name that nothing there has."""
    if path.is_symlink():  # A link may lead nowhere from another folder.
        place = copy_aside(home, path)
        path.unlink()
        return place
    return _put_aside(home, path, lambda place: patiently(lambda: path.replace(place)))


def set_folder_aside(home: Path, folder: Path) -> None:
    """Likewise for a folder, if there is one."""
    if not folder.is_dir():
        return
    place = _reserve(home / "set-aside", folder)
    place.unlink()
    patiently(lambda: folder.rename(place))


def copy_aside(home: Path, path: Path) -> Path:
    """Like `set_aside`, but the file stays, to be mended in place."""
    import shutil  # Slow to import, and seldom needed.

    return _put_aside(home, path, lambda place: shutil.copyfile(path, place))


def _put_aside(home: Path, path: Path, put: Callable[[Path], object]) -> Path:
    place = _reserve(home / "set-aside", path)
    try:
        put(place)
    except OSError:
        place.unlink()
        raise
    return place


def _reserve(folder: Path, path: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    place = folder / path.name
    attempt = 1
    while True:
        with suppress(FileExistsError):
            place.touch(exist_ok=False)  # Creating it at once keeps another running copy from taking the same name.
            return place
        attempt += 1
        place = folder / f"{path.stem}-{attempt}{path.suffix}"
