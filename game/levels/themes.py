"""The looks that a level may ask for: a theme's folder, or a single picture."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.files import read_at_most
from game.paths import ASSETS, SearchPath, asset_path
from game.pictures.finding import artwork_name, file_inside, inside, names_in
from game.rules.setup import Game

USUAL_THEME: dict[Game, str] = {"doodle": "playroom", "quack": "dusk"}
THEMES_FOLDER = "themes"
"""Beside a levels file."""
TOYS_FILE = "toys.yaml"
BACKDROP = "backdrop.svg"

_NAMES_A_FILE = re.compile(r"[/\\]|\.\w{2,5}\s*$")
_LIKE = re.compile(r"""^like[ \t]*:[ \t]*["']?([^"'#\r\n]*[^"'#\s])""", re.MULTILINE | re.IGNORECASE)
_THEME_ENDINGS = (".svg", ".yaml", ".ogg")
_MOST_BYTES = 500_000
_MOST_LAYERS = 8

Layer = tuple[Path, ...]
"""The folders of one theme. A file in the user's stands in for that in ours."""


@dataclass(frozen=True)
class Theme:
    """It is equal to another only while both look the same, so it serves as a key for what is painted from it."""

    layers: tuple[Layer, ...]
    """Its own folders, and then those of the themes that it is `like`."""
    backdrop: str
    """This and the others are names of artwork, or empty."""
    left: str = ""
    right: str = ""
    photo: str = ""
    """Lies behind the backdrop, which then is mostly clear."""

    def find(self, name: str) -> Path | None:
        return _find(self.layers, name)


def names_a_picture(theme: str) -> bool:
    return _NAMES_A_FILE.search(theme) is not None


def themes(game: Game, assets: SearchPath | None = None, folder: Path | None = None) -> tuple[str, ...]:
    """Adding a theme takes no code. The user's own count too, and those beside the levels file in `folder`."""
    assets = assets or asset_path()
    names = {path.name for path in assets.listing(f"art/themes/{game}")}
    names.update(names_in(inside(folder, THEMES_FOLDER)))
    return tuple(sorted(name for name in names if _find(_layers(game, name, folder, assets), BACKDROP)))


def find_theme(game: Game, name: str, folder: Path | None = None, assets: SearchPath | None = None) -> Theme:
    """The usual theme if there is no such one, as when a record comes from another computer."""
    assets = assets or asset_path()
    layers = _layers(game, name, folder, assets)
    if not _find(layers, BACKDROP):
        layers = _layers(game, USUAL_THEME[game], None, assets)
    files = [_find(layers, file) for file in (BACKDROP, "left.svg", "right.svg")]
    return Theme(layers, *(artwork_name(file) if file else "" for file in files))


def files_used(game: Game, theme: str, folder: Path | None) -> dict[str, Path]:
    """What must travel with a level to another computer, by its name in a pack. Nothing for a theme of ours."""
    if names_a_picture(theme):
        picture = file_inside(folder, theme)
        return {picture.relative_to(folder).as_posix(): picture} if picture and folder else {}
    files: dict[str, Path] = {}
    for layer in _layers(game, theme, folder, asset_path()):
        if all(each.is_relative_to(ASSETS / "art") for each in layer):
            continue
        for name in sorted({name for each in layer for name in names_in(each)}):
            if name.lower().endswith(_THEME_ENDINGS) and not name.startswith(".") and (file := _find((layer,), name)):
                files.setdefault(f"{THEMES_FOLDER}/{layer[0].name}/{name}", file)
    return files


def _layers(game: Game, name: str, folder: Path | None, assets: SearchPath) -> tuple[Layer, ...]:
    layers: list[Layer] = []
    while name and not names_a_picture(name) and len(layers) < _MOST_LAYERS:
        beside = _folders([folder], f"{THEMES_FOLDER}/{name}")
        installed = _folders([each / "art/themes" / game for each in assets.folders], name)
        layer = next((each for each in (beside, installed) if each and each not in layers), None)
        if layer is None:
            break
        layers.append(layer)
        name = _like(layer)
    return tuple(layers)


def _folders(parents: list[Path] | list[Path | None], name: str) -> Layer:
    found = (inside(parent, name) for parent in parents)
    return tuple(folder for folder in found if folder and os.path.isdir(folder))  # noqa: PTH112 (Path's can raise)


def _find(layers: tuple[Layer, ...], name: str) -> Path | None:
    return next(filter(None, (file_inside(folder, name) for layer in layers for folder in layer)), None)


def _like(layer: Layer) -> str:
    """Found without the YAML reader, which the menu's first frame does not wait for."""
    with suppress(OSError):
        if file := _find((layer,), TOYS_FILE):
            data = read_at_most(file, _MOST_BYTES)
            encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
            if found := _LIKE.search(data.decode(encoding, errors="replace")):
                return found[1]
    return ""
