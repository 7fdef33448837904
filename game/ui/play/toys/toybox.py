"""Finds toys on the search path. A faulty one is left out, and the others still play."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from pygame import FRect, Vector2

from game.files import Stamp, read_at_most, stamp_of
from game.levels.problems import Problem
from game.levels.themes import TOYS_FILE, WEATHERS, Layer, Theme
from game.levels.tree import Node, Pair
from game.paths import SearchPath
from game.pictures.finding import artwork_name, file_inside, names_in
from game.pictures.inspection import is_ours
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.viewport import Viewport
from game.ui.play.toys.drawings import Drawing, read_drawing
from game.ui.play.toys.placing import Shelf, Wish
from game.ui.play.toys.snapshot import SNAPSHOT
from game.ui.play.toys.toy import Toy
from game.ui.play.toys.toy_file import FileChecker, Mistake, Picture, ToyReader

_SHARED = "toys"
_SHELF = "shelf.svg"
_SOME_SHELF = Shelf("", 0)
"""Marks a toy that stands, until it is known where the ground is."""
_SOUND = ".ogg"
_THEME_KEYS = ("toys", "visitors", "ground", "like", "without", "weather")
_MOST_BYTES = 500_000
_WIDTHS = (20, 600)
_USUAL_SCALE = 750 / 900
"""From a backdrop's units to those of a wide window."""
_PLACE_KEYS = ("at", "size", "room", "stands", "mirrored")

_Folders = tuple[Path, ...]
"""Where a toy's files are looked for, before the shared ones."""


@dataclass
class ThemeToys:
    """Places are in the units of the theme's backdrop."""

    residents: list[Wish] = field(default_factory=list)
    visitors: list[Wish] = field(default_factory=list)
    shelf: Shelf | None = None
    settled: set[str] = field(default_factory=set)
    """The toys that are not taken from a theme which this one is like."""


class Toybox:
    def __init__(self, assets: SearchPath) -> None:
        self._assets = assets
        self._toys: dict[tuple[_Folders, str], Toy] = {}
        self._versions: dict[Path, Stamp] = {}
        """Of the files that were read, and of the folders in which one might turn up."""
        self._sound_names: list[str] = []
        self._problems: list[Problem] = []

    def take_problems(self) -> list[Problem]:
        """The mistakes that were found since the last call."""
        problems = self._problems
        self._problems = []
        return problems

    def wishes(self, theme: Theme, viewport: Viewport, visit: int | None) -> list[Wish]:
        """In layout units. The theme's visitors take turns, one for each `visit`."""
        toys = self.of_theme(theme)
        wishes = [replace(wish, toy=_holding(wish.toy, theme.photo)) for wish in toys.residents]
        if toys.visitors and visit is not None:
            wishes.insert(1 if theme.photo else 0, toys.visitors[visit % len(toys.visitors)])
        if not wishes:
            return []
        seen = FRect(*Artwork(self._assets).covering(theme.backdrop, viewport.pixels).view)
        return [_on_screen(wish, seen, viewport.rect) for wish in wishes]

    def of_theme(self, theme: Theme) -> ThemeToys:
        """Its own toys, and then those of the themes that it is like."""
        self._forget_changed()
        toys = ThemeToys()
        folders = tuple(folder for layer in theme.layers for folder in layer)
        for layer in theme.layers:
            with self._noting_mistakes():
                self._read_places(layer, folders, toys, is_last=layer == theme.layers[-1])
        for wishes in (toys.residents, toys.visitors):
            wishes[:] = [replace(wish, shelf=wish.shelf and toys.shelf) for wish in wishes]
        return toys

    def named(self, names: Sequence[str], folder: str = _SHARED) -> dict[str, Toy]:
        """For a screen that places its toys itself. `folder` is one of the art."""
        self._forget_changed()
        folders = self._art(folder)
        for name in names:
            with self._noting_mistakes():
                self._toy(folders, name)
        return {name: self._toys[folders, name] for name in names if (folders, name) in self._toys}

    @contextmanager
    def _noting_mistakes(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            if mistake.problem not in self._problems:
                self._problems.append(mistake.problem)

    def _read_places(self, layer: Layer, folders: _Folders, toys: ThemeToys, is_last: bool) -> None:
        path = self._find(layer, TOYS_FILE)
        if path is None:
            return
        check = FileChecker(path, _read(path))
        fields = check.fields(check.tree, "the file", "toys: ...", _THEME_KEYS)
        if "ground" in fields and toys.shelf is None:
            shelf = self._find(folders + self._art(_SHARED), _SHELF)
            assert shelf is not None
            _drawing(shelf)  # Raises if it is no picture.
            toys.shelf = Shelf(artwork_name(shelf), check.decimal(fields["ground"], "ground"))
        for key, wishes in (("toys", toys.residents), ("visitors", toys.visitors)):
            if key not in fields:
                continue
            for name, pair in check.pairs(fields[key], key, "ball: {at: [100, 600], size: 100}").items():
                if name not in toys.settled:
                    with self._noting_mistakes():
                        wishes.append(self._wish(check, folders, pair))
        toys.settled.update(wish.toy.name for wish in (*toys.residents, *toys.visitors))
        if "without" in fields:
            names = check.items(fields["without"], "without", "[sun, cloud]")
            toys.settled.update(check.text(name, "a toy's name") or "" for name in names)
        if "weather" in fields:
            check.choice(fields["weather"], "weather", WEATHERS)
        if "like" in fields and is_last:
            check.complain(fields["like"], "there is no such theme for this one to be like")

    def _wish(self, check: FileChecker, folders: _Folders, pair: Pair) -> Wish:
        name = check.text(pair.key, "a toy's name") or ""
        fields = check.fields(pair.value, name, "{at: [100, 600], size: 100}", _PLACE_KEYS)
        at = Vector2(check.numbers(check.required(fields, "at", pair.key), "at", [100, 600]))
        width = check.decimal(check.required(fields, "size", pair.key), "size", *_WIDTHS)
        room = _room(check, fields["room"]) if "room" in fields else None
        mirrored = "mirrored" in fields and bool(check.switch(fields["mirrored"], "mirrored"))
        stands = "stands" in fields and check.switch(fields["stands"], "stands")
        toy = self._toy(folders, name)
        if toy is None:
            raise Mistake(check.path, f"there is no {name}.yaml in this folder or in art/{_SHARED}", pair.key.line)
        return Wish(toy, at, width, room, mirrored, _SOME_SHELF if stands else None, width * _USUAL_SCALE)

    def _toy(self, folders: _Folders, name: str) -> Toy | None:
        with_shared = folders + self._art(_SHARED)

        def find_picture(picture: str) -> Picture | None:
            places = folders + self._art("") if picture else with_shared
            file = self._find(places, f"{(picture or name).removesuffix('.svg')}.svg")
            return Picture(artwork_name(file), _drawing(file)) if file else None

        if (folders, name) not in self._toys:
            path = self._find(with_shared, f"{name}.yaml")
            if path is None:
                return None
            if not self._toys:
                self._sound_names = self._sounds()
            check = FileChecker(path, _read(path))
            sounds = {sound: sound for sound in self._sound_names} | _own_sounds(folders)
            self._toys[folders, name] = ToyReader(check, find_picture, sounds).read(name)
        return self._toys[folders, name]

    def _art(self, folder: str) -> _Folders:
        return tuple(assets / "art" / folder for assets in self._assets.folders)

    def _find(self, folders: _Folders, name: str) -> Path | None:
        for folder in folders:
            path = file_inside(folder, name)
            watched = path or folder
            self._versions[watched] = stamp_of(watched)
            if path:
                return path
        return None

    def _forget_changed(self) -> None:
        """Empties the cache if a file has changed, so that an edited toy shows in the next game."""
        if any(stamp_of(path) != version for path, version in self._versions.items()):
            self._toys.clear()
            self._versions.clear()

    def _sounds(self) -> list[str]:
        """The names of all sounds, in the form that the speaker takes."""
        names = set()
        for path in self._assets.listing("sounds"):
            if path.suffix:
                names.add(path.stem)
            else:
                names.update(f"{path.name}/{inner.stem}" for inner in self._assets.listing(f"sounds/{path.name}"))
        return sorted(names)


@lru_cache(maxsize=32)
def _holding(toy: Toy, photo: str) -> Toy:
    """The same toy each time, since its images are kept by it."""
    return replace(toy, photo=photo) if toy.name == SNAPSHOT else toy


def _own_sounds(folders: _Folders) -> dict[str, str]:
    """The speaker takes a whole path as well as a name, and both without the ending."""
    files = (
        file_inside(folder, name) for folder in folders[::-1] for name in names_in(folder) if name.endswith(_SOUND)
    )
    return {file.stem: str(file.with_suffix("")) for file in files if file}


def _read(path: Path) -> bytes:
    try:
        data = read_at_most(path, _MOST_BYTES)
    except OSError as error:
        raise Mistake(path, f"it can't be read ({error.strerror})") from error
    if len(data) > _MOST_BYTES:
        raise Mistake(path, f"it is larger than {_MOST_BYTES // 1000} kB")
    return data


def _drawing(path: Path) -> Drawing:
    try:
        return read_drawing(_read(path), is_ours(path))
    except ValueError as error:
        raise Mistake(path, str(error)) from error


def _room(check: FileChecker, node: Node) -> FRect:
    left, top, right, bottom = check.numbers(node, "room", [0, 450, 1600, 900])
    if left > right or top > bottom:
        check.complain(node, "room must be [left, top, right, bottom]")
    return FRect(left, top, right - left, bottom - top)


def _on_screen(wish: Wish, seen: FRect, window: FRect) -> Wish:
    """`seen` is the part of the backdrop that fills the window."""
    scale = window.w / seen.w
    room = None
    if wish.room is not None:
        room = FRect((Vector2(wish.room.topleft) - seen.topleft) * scale, Vector2(wish.room.size) * scale)
    shelf = wish.shelf and wish.shelf._replace(ground=(wish.shelf.ground - seen.top) * scale)
    return replace(wish, at=(wish.at - seen.topleft) * scale, width=wish.width * scale, room=room, shelf=shelf)
