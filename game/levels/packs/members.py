"""The files of a pack, and what their names may be. A pack that is taken on one system is taken on all."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from game.levels import limits
from game.levels.folder import HIDDEN, LEVELS_FILE, WINDOWS_DEVICE, is_a_packs_levels, levels_files_among
from game.levels.problems import LevelError, quoted

CHUNK = 128 * 1024
"""So many bytes are unpacked between two pauses."""
TOO_MANY_FILES = f"it holds more than {limits.PACK_FILES} files: take out those that its levels do not use"
ONE_LEVELS_FILE = f"a pack has only one levels file, so move these levels into {LEVELS_FILE}"

_LONGEST_NAME = 200
_DRIVE = re.compile(r"[a-zA-Z]:")
_NOT_ON_WINDOWS = re.compile(r'[\x00-\x1f<>:"|?*]|[. ]$')
_LITTER = ("thumbs.db", "desktop.ini", "icon\r")


class Refused(LevelError):
    """The text is the cause alone. Whoever knows the pack's name puts that in front."""


class NoPack(Refused):
    """It was never meant as one."""


class Member(NamedTuple):
    name: str
    """Below the pack's top, with forward slashes."""
    size: int
    changed: float
    """In seconds since 1970."""
    chunks: Callable[[], Iterator[bytes]]
    """Raises Refused."""


def parts_of(name: str) -> list[str]:
    """Raises Refused for a name that leads out of the pack. Old Windows programs write backslashes."""
    parts = re.split(r"[/\\]", name)
    if ".." in parts or name.startswith(("/", "\\")) or _DRIVE.match(name):
        raise Refused(f"{quoted(name)} leads outside the pack: pack the folder again")
    return [part for part in parts if part not in ("", ".")]


def is_litter(name: str) -> bool:
    """What the Finder and Explorer leave in a folder unasked."""
    return name.startswith(HIDDEN) or name.lower() in _LITTER


def link_refused(name: str) -> Refused:
    return Refused(f"{quoted(name)} is a link, which could lead outside the pack: put the file itself there")


def levels_file_among(names: Iterable[str]) -> str:
    """The one at the top, or else inside one folder. Raises Refused."""
    found = sorted(name for name in names if is_a_packs_levels(name.split("/", 1)[-1]))
    if at_the_top := [name for name in found if "/" not in name]:
        return at_the_top[0]
    folders = sorted({name.split("/")[0] for name in found})
    if not folders:
        raise NoPack("there is no levels.yaml in it: a pack has one at the top, or inside one folder")
    if len(folders) > 1:
        raise NoPack(f"it holds several packs, such as {quoted(folders[0])} and {quoted(folders[1])}: take one")
    return found[0]


def other_levels_files(members: Sequence[Member]) -> list[str]:
    """A pack has one, which comes first. These are no part of it."""
    return levels_files_among(member.name for member in members[1:])


def check_members(members: Sequence[Member]) -> None:
    """Raises Refused."""
    if len(members) > limits.PACK_FILES:
        raise Refused(TOO_MANY_FILES)
    if sum(member.size for member in members) > limits.PACK_BYTES:
        raise Refused(f"it is larger than {limits.PACK_BYTES >> 20} MB when unpacked: use fewer or smaller pictures")
    spellings: dict[str, str] = {}
    for member in members:
        _check_name(member.name)
        _check_spelling(member.name, spellings)


def _check_name(name: str) -> None:
    if len(name) > _LONGEST_NAME:
        raise Refused(f"the name {quoted(name)} is too long: shorten it")
    for part in name.split("/"):
        if _NOT_ON_WINDOWS.search(part) or WINDOWS_DEVICE.fullmatch(part.split(".")[0].rstrip()):
            raise Refused(f"Windows cannot have a file called {quoted(name)}: rename it")


def _check_spelling(name: str, spellings: dict[str, str]) -> None:
    """`spellings` has the files and folders so far, by what Windows or a Mac makes of their names."""
    folders = [name[: slash.end()] for slash in re.finditer("/", name)]
    for path in (*folders, name):
        folded = unicodedata.normalize("NFC", path).casefold().removesuffix("/")
        if folded in spellings and (path == name or spellings[folded] != path):
            both = f"{quoted(spellings[folded])} and {quoted(path)}"
            raise Refused(f"{both} are the same name on Windows and on a Mac: rename one of them")
        spellings[folded] = path
