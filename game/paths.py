"""Where the shipped files and the user's own files are."""

import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel and a bundle carry the data inside the package; a checkout has it one level up.
_DATA = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent


def _shipped_levels() -> Path:
    """A bundle has a copy to edit beside the program, and does without it if the program is moved away."""
    if getattr(sys, "frozen", False):
        program = Path(sys.executable).resolve()
        if program.parent.match("*.app/Contents/MacOS"):
            program = program.parents[2]
        # Unlike Path.exists, this is False where the system does not let a program look.
        if os.path.exists(beside := program.with_name("levels.yaml")):  # noqa: PTH110
            return beside
    return _DATA / "levels.yaml"


ASSETS = _DATA / "assets"
SHIPPED_LEVELS = _shipped_levels()
THEMES_FOLDER = "themes"
"""Beside a levels file."""
UNPACKED_FOLDER = "unpacked-packs"
"""Beside the levels folder."""


def user_folder() -> Path:
    """The Store's Python has AppData redirected, and other programs need the real place."""
    return Path(os.path.realpath(_user_folder_as_named()))


def _user_folder_as_named() -> Path:
    chosen = os.environ.get("HOP_AND_QUACK_HOME")
    return Path(chosen) if chosen else _systems_folder()


@cache
def _systems_folder() -> Path:
    return platformdirs.user_data_path("hop-and-quack", appauthor=False)


def own_levels_folder() -> Path:
    return user_folder() / "levels"


class SearchPath:
    """Finds art, themes, sounds, voices and catalogues. An earlier folder's file stands in for a later one's."""

    def __init__(self, *folders: Path) -> None:
        self.folders = folders

    def find(self, name: str) -> Path | None:
        """`name` is relative, as in `art/icons/home.svg`."""
        for folder in self.folders:
            # Unlike Path.is_file, this is False where the system does not let a program look.
            if os.path.isfile(folder / name):  # noqa: PTH113
                return folder / name
        return None

    def listing(self, name: str, on_error: Callable[[OSError], object] | None = None) -> list[Path]:
        """What the folders of that name hold, the earlier folder's first, without hidden files such as a Mac's `._`."""
        found: list[Path] = []
        for folder in self.folders:
            try:
                found += sorted((folder / name).iterdir())
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError as error:
                if on_error:
                    on_error(error)
        return [path for path in found if not path.name.startswith(".")]


def asset_path(home: Path | None = None) -> SearchPath:
    """The user's data folder is laid out like `assets`, and comes first."""
    return SearchPath(home or _user_folder_as_named(), ASSETS)
