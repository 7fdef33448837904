"""What lies in the user's levels folder, and what new files there are called."""

import os
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from game.files import read_at_most
from game.levels import limits, text_cleanup
from game.slices import Thinking

LONGEST_STEM = 40

_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
"""Notepad adds the `.txt` unasked, and Windows hides it."""
_GAME_HEADING = re.compile(r"^[ \t]*(doodle|quack)[ \t]*:", re.IGNORECASE | re.MULTILINE)
_MOST_FOLDERS = 200
"""A link to a whole disk must not keep the game looking for ever."""
_HIDDEN = (".", "~$", "__MACOSX")
_NOT_MEANT_AS_LEVELS = re.compile(
    r"(read ?me|licen[cs]e|thumbs\.db|desktop\.ini).*|.*(~|\.(old(-\d+)?|bak|png|svg|tsx|tiled-\w+|schema\.json))",
    re.IGNORECASE,
)
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")

Stamp = tuple[int, ...]
"""Changes whenever the file does."""


@dataclass
class Listing:
    """Taken twice a second, so it holds plain texts: making a `Path` costs more than asking the disk."""

    stamps: dict[str, Stamp] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)
    """The folders that were not looked into, and why."""


def list_files(top: Path) -> Thinking[Listing]:
    """The folder's own files by name, and then those of its subfolders."""
    listing = Listing()
    waiting = [str(top)]
    visited: set[str] = set()
    while waiting:
        folder = waiting.pop(0)
        real = os.path.realpath(folder)
        if real in visited:
            continue
        if len(visited) == _MOST_FOLDERS:
            listing.skipped[folder] = f"the game reads only {_MOST_FOLDERS} folders of levels: use fewer"
            break
        visited.add(real)
        for entry in _entries(folder, listing):
            if _holds(entry.is_dir):
                waiting.append(entry.path)
            elif _holds(entry.is_file):
                listing.stamps[entry.path] = stamp_of(entry.path)  # On Windows, entry.stat() can be stale.
            yield
    return listing


def _entries(folder: str, listing: Listing) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((entry for entry in entries if not entry.name.startswith(_HIDDEN)), key=lambda it: it.name)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        listing.skipped[folder] = f"cannot read the folder: {error.strerror}"
        return []


def _holds(question: Callable[[], bool]) -> bool:
    try:
        return question()
    except OSError:
        return False


def stamp_of(path: str) -> Stamp:
    """Empty if there is no such file."""
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def is_a_levels_file(path: Path) -> bool:
    """By its name; or a plain text, unless it is a read-me, that has a game's heading."""
    if path.name.lower().endswith(_SUFFIXES):
        return True
    if path.suffix.lower() not in (".txt", "") or _NOT_MEANT_AS_LEVELS.fullmatch(path.name):
        return False
    return _GAME_HEADING.search(text_cleanup.decode(contents(path))) is not None


def why_not_read(path: Path) -> str | None:
    """Advice on a file that is no levels file. None for one that nobody would expect the game to read."""
    if _NOT_MEANT_AS_LEVELS.fullmatch(path.name):
        return None
    match path.suffix.lower():
        case ".tmx":
            return "the game does not read maps here: drop it on the window, or use 'tiled import --add'"
        case ".rtf" | ".doc" | ".docx" | ".odt" | ".pages":
            return "the game cannot read a word processor's document: save it as plain text, ending in .yaml"
        case ".zip":
            return "the game does not look into a ZIP file: unpack it here"
        case _:
            return "the game does not read this file: if it holds levels, let its name end in .yaml"


def contents(path: Path) -> bytes:
    """Empty if the file cannot be read."""
    try:
        return read_at_most(path, limits.FILE_BYTES) if path.is_file() else b""
    except OSError:
        return b""


def free_path(folder: Path, title: str) -> Path:
    taken = {path.name.lower() for path in folder.iterdir()}
    stem = numbered(file_stem(title), lambda stem: f"{stem}.yaml" in taken)
    return folder / f"{stem}.yaml"


def file_stem(title: str) -> str:
    """Letters, digits and dashes only, which every file system takes."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title).lower())
    stem = "-".join(words)[:LONGEST_STEM].strip("-")
    if _WINDOWS_DEVICE.fullmatch(stem):
        return f"{stem}-level"
    return stem or "level"


def numbered(name: str, is_taken: Callable[[str], bool], joint: str = "-") -> str:
    candidates = (name if number == 1 else f"{name}{joint}{number}" for number in count(1))
    return next(candidate for candidate in candidates if not is_taken(candidate))
