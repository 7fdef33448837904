"""The looks that a level may ask for: a theme's folder, or a single picture."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.files import read_at_most
from game.levels.level import Level
from game.paths import ASSETS, THEMES_FOLDER, SearchPath, asset_path
from game.pictures.finding import artwork_name, file_inside, inside, names_in
from game.pictures.inspection import inspect
from game.rules.setup import Game

USUAL_THEME: dict[Game, str] = {"doodle": "playroom", "quack": "dusk"}
TOYS_FILE = "toys.yaml"
BACKDROP = "backdrop.svg"
WEATHERS = ("clear", "petals", "bubbles", "rain", "leaves")
"""At a pond."""

_NAMES_A_FILE = re.compile(r"[/\\]|\.\w{2,5}\s*$")
_LIKE = re.compile(r"""^like[ \t]*:[ \t]*["']?([^"'#\r\n]*[^"'#\s])""", re.MULTILINE | re.IGNORECASE)
_WEATHER = re.compile(r"""^weather[ \t]*:[ \t]*["']?(\w+)""", re.MULTILINE | re.IGNORECASE)
_THEME_ENDINGS = ("svg", "yaml", "ogg")
_OUR_ART = ASSETS / "art"
_CORNERS = ("left.svg", "right.svg")
_AROUND_A_PHOTO = "art/photo"
"""Has a theme for each game, whose backdrop lets the photo show."""
_WORD = re.compile(r"[\w-]+")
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


def weather_of(theme: Theme) -> str:
    """Empty if the theme leaves it to chance."""
    asked = (_WEATHER.search(_text(_find((layer,), TOYS_FILE))) for layer in theme.layers)
    return next((found[1].lower() for found in asked if found and found[1].lower() in WEATHERS), "")


def names_a_picture(theme: str) -> bool:
    return _NAMES_A_FILE.search(theme) is not None


def needs_its_folder(level: Level) -> bool:
    """Whether its theme is not one of ours. That holds even while its own has gone."""
    is_ours = not level.theme or level.theme in names_in(ASSETS / "art/themes" / level.game)
    return not is_ours or bool(level.theme and inside(level.folder, f"{THEMES_FOLDER}/{level.theme}"))


def themes(game: Game, assets: SearchPath | None = None, folder: Path | None = None) -> tuple[str, ...]:
    """Adding a theme takes no code. The user's own count too, and those beside the levels file in `folder`."""
    assets = assets or asset_path()
    names = {path.name for path in assets.listing(f"art/themes/{game}")}
    names.update(names_in(inside(folder, THEMES_FOLDER)))
    return tuple(sorted(name for name in names if _find(_layers(game, name, folder, assets), BACKDROP)))


def is_a_theme(game: Game, name: str, folder: Path | None) -> bool:
    """Spelled just so. Much quicker than listing them all."""
    layers = _layers(game, name, folder, asset_path())
    return bool(layers and any(each.name == name for each in layers[0]) and _find(layers, BACKDROP))


def find_theme(game: Game, name: str, folder: Path | None = None, assets: SearchPath | None = None) -> Theme:
    """The usual theme if there is no such one, as when a record comes from another computer."""
    assets = assets or asset_path()
    photo = _shown(file_inside(folder, name), only_svg=False) if names_a_picture(name) else ""
    if photo:
        around = _folders([each / _AROUND_A_PHOTO for each in assets.folders], game)
        layers = (around, *_layers(game, _like(around), None, assets))
    else:
        layers = _layers(game, name, folder, assets)
    for choice in (assets, SearchPath(ASSETS)):
        if not _shown(_find(layers, BACKDROP)):
            layers = _layers(game, USUAL_THEME[game], None, choice)
    backdrop, left, right = (_shown(_find(layers, file)) for file in (BACKDROP, *_CORNERS))
    return Theme(layers, backdrop, left, right, photo)


def _shown(file: Path | None, only_svg: bool = True) -> str:
    """Its name as artwork, if it can be shown."""
    if file is None:
        return ""
    found = inspect(file)
    return "" if found.fault or (only_svg and not found.is_svg) else artwork_name(file)


def files_used(game: Game, theme: str, folder: Path | None) -> dict[str, Path]:
    """What must travel with a level to another computer, by its name in a pack. Nothing for a theme of ours."""
    if names_a_picture(theme):
        picture = file_inside(folder, theme)
        return {picture.relative_to(folder).as_posix(): picture} if picture and folder else {}
    layers = _layers(game, theme, folder, asset_path())
    if all(each.is_relative_to(_OUR_ART) for layer in layers for each in layer):
        return {}
    named = _words_in_use(layers)
    files: dict[str, Path] = {}
    for layer in layers:
        for name in sorted({name for each in layer if not each.is_relative_to(_OUR_ART) for name in names_in(each)}):
            stem, _, ending = name.casefold().rpartition(".")
            is_used = ending in _THEME_ENDINGS and stem and named.issuperset(_WORD.findall(stem))
            if is_used and not name.startswith(".") and (file := _find((layer,), name)):
                files.setdefault(f"{THEMES_FOLDER}/{layer[0].name}/{name}", file)
    return files


def _words_in_use(layers: tuple[Layer, ...]) -> set[str]:
    """Those of toys.yaml, of the toys' files that it names, and the names that every theme may have."""
    words = {"backdrop", "left", "right", "shelf", "toys"}
    for layer in layers:
        words.update(_WORD.findall(_text(_find((layer,), TOYS_FILE)).casefold()))
    for name in {name for layer in layers for folder in layer for name in names_in(folder)}:
        stem, _, ending = name.casefold().rpartition(".")
        if ending == "yaml" and words.issuperset(_WORD.findall(stem)):
            words.update(_WORD.findall(_text(_find(layers, name)).casefold()))
    return words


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
    found = _LIKE.search(_text(_find((layer,), TOYS_FILE)))
    return found[1] if found else ""


def with_like_renamed(toys_file: bytes, theme: str, new_names: dict[str, str]) -> bytes:
    """For the toys.yaml of a theme that is copied together with others."""
    text = _decoded(toys_file)
    found = _LIKE.search(text)
    if found is None:
        return toys_file
    others = {old.casefold(): new for old, new in new_names.items() if old != theme}
    return (text[: found.start(1)] + others.get(found[1].casefold(), found[1]) + text[found.end(1) :]).encode()


def _text(file: Path | None) -> str:
    with suppress(OSError):
        return _decoded(read_at_most(file, _MOST_BYTES)) if file else ""
    return ""


def _decoded(data: bytes) -> str:
    return data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig", "replace")
