"""What a levels file says about themes and pictures: it is checked, and they go where the level goes."""

import os
import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.files import read_at_most, write_atomically
from game.levels.checker import Checker, tidy
from game.levels.folder import numbered
from game.levels.level import Level
from game.levels.problems import LevelError, quoted
from game.levels.themes import (
    BACKDROP,
    TOYS_FILE,
    files_used,
    is_a_theme,
    names_a_picture,
    themes,
    with_like_renamed,
)
from game.levels.trail import Trail
from game.levels.tree import Node
from game.levels.vocabulary import meaning
from game.paths import ASSETS, THEMES_FOLDER
from game.pictures.finding import file_inside, inside, leads_outside, names_in, picture_file
from game.pictures.header import MOST_BYTES
from game.pictures.inspection import inspect
from game.rules.setup import GAMES, Game

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".svg")

_UNFIT_FOR_A_NAME = re.compile(r'[<>:"/\\|?*~]')
_LONGEST_STEM = 60


def check_theme(check: Checker, game: Game, node: Node, folder: Path | None) -> str | None:
    """What to keep as a level's `theme`. `folder` is that of the levels file."""
    if node.value == "":
        return None
    theme = _theme_named(check, game, node, folder)
    if theme is None or folder is None:
        return theme
    if names_a_picture(theme) and file_inside(folder, theme) is None:
        check.warn(node, _why_missing(theme, folder))
        # A whole path names the user, and would go into records. This name is not read either.
        return f"../{PureWindowsPath(theme).name}" if PureWindowsPath(theme).anchor else theme
    if folder.is_relative_to(ASSETS) and not names_a_picture(theme):
        return theme  # The tests look at our packs' themes, so that no start has to.
    for name, file in files_used(game, theme, folder).items():
        if names_a_picture(theme) or file.suffix.lower() == ".svg":
            _warn_of(check, node, name, file)
    return theme


def _theme_named(check: Checker, game: Game, node: Node, folder: Path | None) -> str | None:
    if isinstance(node.value, str) and names_a_picture(node.value):
        return tidy(node.value)
    if isinstance(node.value, str) and is_a_theme(game, node.value, folder):
        return node.value
    known = themes(game, folder=folder)
    if isinstance(node.value, str) and not meaning(node.value, known):
        # Windows hides the endings of names.
        for ending in PICTURE_ENDINGS:
            if file_inside(folder, node.value + ending):
                return tidy(node.value) + ending
        if inside(folder, f"{THEMES_FOLDER}/{node.value}"):
            check.complain(node, f"the theme {quoted(node.value)} needs a {BACKDROP} in its folder")
            return None
    return check.choice(node, "theme", known)


def check_picture(check: Checker, node: Node, folder: Path | None) -> str:
    """A picture in the folder, or one of ours. Empty, after a warning, if there is no such one."""
    name = check.text(node, "the picture")
    if not name:
        return ""
    file = picture_file(folder, name)
    if file is None:
        check.warn(node, _why_missing(name, folder))
        return ""
    _warn_of(check, node, name, file)
    return name


def _warn_of(check: Checker, node: Node, name: str, file: Path) -> None:
    if warning := inspect(file).warning:
        check.warn(node, f"the picture {quoted(name)} {warning}")


def _why_missing(name: str, folder: Path | None) -> str:
    if leads_outside(name):
        return f"the picture {quoted(name)} is outside the folder of this file: put it beside the file, or below"
    *parents, last = name.replace("\\", "/").split("/")
    stem = last.partition(".")[0].casefold()
    for other in sorted(names_in(inside(folder, "/".join(parents)))):
        if other.casefold() == last.casefold():
            return f"the picture {quoted(name)} is not a plain file in this folder: put a copy of it there"
        if other.partition(".")[0].casefold() == stem and other.lower().endswith(PICTURE_ENDINGS):
            return f"there is no picture {quoted(name)}: did you mean {quoted('/'.join([*parents, other]))}?"
    return f"there is no picture {quoted(name)} beside this file"


def brought_along(level: Level, folder: Path) -> Level:
    """The level as it is written in another folder, to which its picture or theme is copied. Raises LevelError."""
    if level.folder is None or level.folder == folder:
        return replace(level, folder=folder)
    files = files_used(level.game, level.theme, level.folder)
    theme = level.theme
    try:
        if names_a_picture(theme):
            for name, file in files.items():
                if inspect(file).fault:
                    continue
                below = PurePosixPath(name).parent
                copy = str(below / copy_picture(file, folder / below))
                theme = theme if file_inside(folder, theme) == folder / copy else copy
        elif own := {name: file for name, file in files.items() if file.is_relative_to(level.folder)}:
            theme = _copy_themes(own, theme, folder)
    except OSError as error:
        raise LevelError(f"cannot copy the picture to {folder}: {error.strerror}") from error
    return replace(level, theme=theme, folder=folder)


def copy_picture(file: Path, folder: Path, taken: Collection[str] = ()) -> str:
    """Returns the copy's name. No other picture is replaced, and none is there twice. Raises OSError."""
    data = read_at_most(file, MOST_BYTES)
    stem = tidy(_UNFIT_FOR_A_NAME.sub(" ", file.stem)).lstrip(". ")[:_LONGEST_STEM].strip() or "picture"
    ending = file.suffix if names_a_picture(file.suffix) else PICTURE_ENDINGS[0]
    name = numbered(stem, lambda each: each + ending in taken or _holds_another(folder, each + ending, data)) + ending
    if file_inside(folder, name) is None:
        write_atomically(folder / name, data)
    return name


def _holds_another(folder: Path, name: str, data: bytes) -> bool:
    there = file_inside(folder, name)
    return read_at_most(there, len(data)) != data if there else os.path.lexists(folder / name)


def _copy_themes(files: dict[str, Path], theme: str, folder: Path) -> str:
    """With those that it is like. If a name is taken, all get a number, so that two packs' themes never mix."""
    contents = {PurePosixPath(name): read_at_most(file, MOST_BYTES) for name, file in files.items()}
    names = {path.parent.name for path in contents}
    ours = {name for game in GAMES for name in themes(game)}

    def copies(mark: str) -> dict[str, bytes]:
        new_names = {name: name + mark for name in names}
        return {
            f"{THEMES_FOLDER}/{new_names[path.parent.name]}/{path.name}": (
                with_like_renamed(data, path.parent.name, new_names) if path.name.lower() == TOYS_FILE else data
            )
            for path, data in contents.items()
        }

    def is_taken(mark: str) -> bool:
        wanted = copies(mark)
        there = [name for name in wanted if inside(folder, name.rpartition("/")[0])]
        differs = any(not file_inside(folder, name) or _holds_another(folder, name, wanted[name]) for name in there)
        return differs or any(name + mark in ours for name in names)

    mark = numbered("", is_taken)
    for name, data in copies(mark).items():
        if file_inside(folder, name) is None:
            write_atomically(folder / name, data)
    return theme + mark


def looks_of(levels: Iterable[Level], trail: Trail | None) -> list[tuple[Game, str]]:
    """The `theme` of each level and of each page of the map."""
    looks = {(level.game, level.theme) for level in levels}
    if trail:
        looks |= {(page.stops[0].level.game, page.theme) for page in trail.pages}
    return sorted(looks)


def all_files_used(levels: Iterable[Level], trail: Trail | None, folder: Path) -> dict[str, Path]:
    """The pictures and themes of a levels file in that folder, by their names in a pack."""
    files: dict[str, Path] = {}
    if trail:
        for name in (trail.picture, *(stop.picture for stop in trail.stops)):
            if name and (file := picture_file(folder, name)) and file.is_relative_to(folder):
                files[file.relative_to(folder).as_posix()] = file
    for game, theme in looks_of(levels, trail):
        files |= files_used(game, theme, folder)
    return files
