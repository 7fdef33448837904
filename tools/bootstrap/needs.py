"""What pyproject.toml asks for, and what of it this Python lacks."""

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

Version = tuple[int, ...]


def requirements(*extras: str) -> list[str]:
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    return [requirement for key in ("dependencies", *extras) for requirement in _list_at(key, project)]


def _list_at(key: str, toml: str) -> list[str]:
    """Reads `key = ["a", "b"]`, on one line or many. Importing tomllib would slow down every start."""
    without_comments = "\n".join(line.partition("#")[0] for line in toml.splitlines())
    _, found, rest = without_comments.partition(f"\n{key} = [")
    if not found:
        raise LookupError(f"pyproject.toml has no line that starts with `{key} = [`")
    return re.findall(r'"(.*?)"', rest.partition("]")[0])


def missing(wanted: Iterable[str], folders: Iterable[str] = sys.path) -> list[str]:
    """The requirements that are not met. Only a name and a lower bound are understood."""
    present = _installed(folders)
    if "pygame" in present:
        present.pop("pygame_ce", None)  # The two overwrite each other's files.
    return [line for line in wanted if not _met(line, present)]


def _met(requirement: str, present: dict[str, Version]) -> bool:
    name, _, lowest = requirement.partition(">=")
    version = present.get(_plain(name))
    return version is not None and version >= _version(lowest)


def _installed(folders: Iterable[str]) -> dict[str, Version]:
    """Read off the folders' names, since importlib.metadata would slow down every start."""
    present: dict[str, Version] = {}
    for folder in folders:
        try:
            entries = os.listdir(folder)  # noqa: PTH208
        except OSError:
            continue
        for entry in entries:
            if entry.endswith((".dist-info", ".egg-info")):
                name, _, version = entry.rpartition(".")[0].partition("-")
                present.setdefault(_plain(name), _version(version))
    return present


def _plain(name: str) -> str:
    return name.strip().lower().replace("-", "_").replace(".", "_")


def _version(text: str) -> Version:
    numbers = re.match(r"\d+(\.\d+)*", text.strip())
    parts = [int(part) for part in numbers[0].split(".")] if numbers else []
    return (*parts, 0, 0, 0)[:3]
