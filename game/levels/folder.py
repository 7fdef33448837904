"""Which files in the user's levels folder hold levels, and what new files there are called."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path, PurePath

from game.files import read_at_most
from game.levels import limits, text_cleanup
from game.paths import THEMES_FOLDER

LONGEST_STEM = 40
LEVELS_FILE = "levels.yaml"
"""A folder that has one is a pack."""
OWN_DRAFTS = f"draft-{os.getpid()}-"
"""How the names begin of the folders that this program is unpacking into."""
HIDDEN = (".", "~$", "__MACOSX")
WINDOWS_DEVICE = re.compile(r"con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)

_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
"""Notepad adds the `.txt` unasked, and Windows hides it."""
_PACKS_LEVELS = frozenset(f"levels{suffix}" for suffix in _SUFFIXES)
_GAME_HEADING = re.compile(r"^[ \t]*(doodle|quack)[ \t]*:", re.IGNORECASE | re.MULTILINE)
_NOT_MEANT_AS_LEVELS = re.compile(
    r"(read ?me|licen[cs]e|thumbs\.db|desktop\.ini)(?!.*\.ya?ml(\.txt)?$).*|toys\.ya?ml(\.txt)?"
    r"|.*(~|\.(old(-\d+)?|bak|png|jpe?g|svg|gif|webp|heic|tsx|tiled-\w+|schema\.json|crdownload|part))",
    re.IGNORECASE,
)
_DOWNLOAD_NUMBER = re.compile(r" ?\(\d+\)$")


def is_meant_as_levels(name: str) -> bool:
    """False for a picture, a read-me and the like, which nobody would expect the game to read as levels."""
    return not _NOT_MEANT_AS_LEVELS.fullmatch(name)


def could_hold_levels(name: str) -> bool:
    return is_meant_as_levels(name) and (name.lower().endswith((*_SUFFIXES, ".txt")) or "." not in name)


def is_a_levels_file(path: Path) -> bool:
    """By its name. A plain text, or a file among a theme's toys, needs a game's heading too."""
    if not could_hold_levels(path.name):
        return False
    return _is_named_as_levels(path) or bool(_GAME_HEADING.search(text_cleanup.decode(contents(path))))


def _is_named_as_levels(path: PurePath) -> bool:
    return path.name.lower().endswith(_SUFFIXES) and is_meant_as_levels(path.name) and not is_in_a_theme(path)


def is_in_a_theme(path: PurePath) -> bool:
    return path.parent.parent.name.lower() == THEMES_FOLDER


def levels_files_among(names: Iterable[str]) -> list[str]:
    """Of a pack's files, by their names in it."""
    return [name for name in names if _is_named_as_levels(PurePath(name))]


def is_a_packs_levels(name: str) -> bool:
    return name.lower() in _PACKS_LEVELS


def is_a_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def could_be_a_pack(path: Path) -> bool:
    return is_a_zip(path) or os.path.isdir(path)  # noqa: PTH112 (Path.is_dir can raise)


def download_name(path: Path) -> str:
    """Without its ending, and without the (1) that a browser adds the second time."""
    ending = next((ending for ending in (".zip", *_SUFFIXES) if path.name.lower().endswith(ending)), "")
    return _DOWNLOAD_NUMBER.sub("", path.name[: len(path.name) - len(ending)])


def why_not_read(path: Path) -> str:
    """Advice on a file that is no levels file."""
    match path.suffix.lower():
        case ".tmx":
            return "the game does not read maps here: drop it on the window, or use 'tiled import --add'"
        case ".rtf" | ".doc" | ".docx" | ".odt" | ".pages":
            return "the game cannot read a word processor's document: save it as plain text, ending in .yaml"
        case ".7z" | ".rar" | ".tar" | ".gz":
            return "the game looks only into ZIP files: unpack this one here"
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
    if WINDOWS_DEVICE.fullmatch(stem):
        return f"{stem}-level"
    return stem or "level"


def numbered(name: str, is_taken: Callable[[str], bool], joint: str = "-") -> str:
    candidates = (name if number == 1 else f"{name}{joint}{number}" for number in count(1))
    return next(candidate for candidate in candidates if not is_taken(candidate))
