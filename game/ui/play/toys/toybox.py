"""Finds toys on the search path. A faulty one is left out, and the others still play."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pygame import FRect, Vector2

from game.files import read_at_most
from game.levels.problems import Problem
from game.levels.tree import Node, Pair
from game.paths import SearchPath
from game.ui.kit.paint.artwork import Artwork
from game.ui.kit.viewport import Viewport
from game.ui.play.toys.drawings import Drawing, read_drawing
from game.ui.play.toys.placing import Shelf, Wish
from game.ui.play.toys.toy import Toy
from game.ui.play.toys.toy_file import FileChecker, Mistake, ToyReader

_SHARED = "toys"
_MOST_BYTES = 500_000
_WIDTHS = (20, 600)
_PLACE_KEYS = ("at", "size", "room", "stands", "mirrored")


@dataclass
class ThemeToys:
    """Places are in the units of the theme's backdrop."""

    residents: list[Wish] = field(default_factory=list)
    visitors: list[Wish] = field(default_factory=list)
    shelf: Shelf | None = None


class Toybox:
    def __init__(self, assets: SearchPath) -> None:
        self._assets = assets
        self._toys: dict[tuple[str, str], Toy] = {}
        self._files: dict[str, object] = {}
        """Which file each name led to, and when that was last changed."""
        self._sound_names: list[str] = []
        self._problems: list[Problem] = []

    def take_problems(self) -> list[Problem]:
        """The mistakes that were found since the last call."""
        problems = self._problems
        self._problems = []
        return problems

    def wishes(self, theme: str, viewport: Viewport, visit: int | None) -> list[Wish]:
        """In layout units. `theme` is a folder of the art. Its visitors take turns, one for each `visit`."""
        toys = self.of_theme(theme)
        wishes = list(toys.residents)
        if toys.visitors and visit is not None:
            wishes.insert(0, toys.visitors[visit % len(toys.visitors)])
        if not wishes:
            return []
        seen = FRect(*Artwork(self._assets).covering(f"{theme}/backdrop", viewport.pixels).view)
        return [_on_screen(wish, seen, viewport.rect) for wish in wishes]

    def of_theme(self, theme: str) -> ThemeToys:
        self._forget_changed()
        toys = ThemeToys()
        path = self._find(f"{theme}/toys.yaml")
        if path is not None:
            with self._noting_mistakes():
                self._read_theme(theme, path, toys)
        return toys

    def named(self, names: Sequence[str], folder: str = _SHARED) -> dict[str, Toy]:
        """For a screen that places its toys itself."""
        self._forget_changed()
        for name in names:
            with self._noting_mistakes():
                self._toy(folder, name)
        return {name: self._toys[folder, name] for name in names if (folder, name) in self._toys}

    @contextmanager
    def _noting_mistakes(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            if mistake.problem not in self._problems:
                self._problems.append(mistake.problem)

    def _read_theme(self, theme: str, path: Path, toys: ThemeToys) -> None:
        check = FileChecker(path, _read(path))
        lists = {"toys": toys.residents, "visitors": toys.visitors}
        fields = check.fields(check.tree, "the file", "toys: ...", (*lists, "ground"))
        if "ground" in fields:
            own_shelf = self._find(f"{theme}/shelf.svg")
            if own_shelf:
                _drawing(own_shelf)  # Raises if it is no picture.
            picture = f"{theme if own_shelf else _SHARED}/shelf"
            toys.shelf = Shelf(picture, check.decimal(fields.pop("ground"), "ground"))
        for key, node in fields.items():
            for pair in check.pairs(node, key, "ball: {at: [100, 600], size: 100}").values():
                with self._noting_mistakes():
                    lists[key].append(self._wish(check, theme, pair, toys.shelf))

    def _wish(self, check: FileChecker, theme: str, pair: Pair, shelf: Shelf | None) -> Wish:
        name = check.text(pair.key, "a toy's name") or ""
        fields = check.fields(pair.value, name, "{at: [100, 600], size: 100}", _PLACE_KEYS)
        at = Vector2(check.numbers(check.required(fields, "at", pair.key), "at", [100, 600]))
        width = check.decimal(check.required(fields, "size", pair.key), "size", *_WIDTHS)
        room = _room(check, fields["room"]) if "room" in fields else None
        mirrored = "mirrored" in fields and bool(check.switch(fields["mirrored"], "mirrored"))
        stands = "stands" in fields and check.switch(fields["stands"], "stands")
        toy = self._toy(theme, name)
        if toy is None:
            raise Mistake(check.path, f"there is no {name}.yaml in this folder or in art/{_SHARED}", pair.key.line)
        return Wish(toy, at, width, room, mirrored, shelf if stands else None)

    def _toy(self, folder: str, name: str) -> Toy | None:
        def find(ending: str) -> Path | None:
            return self._find(f"{folder}/{name}.{ending}") or self._find(f"{_SHARED}/{name}.{ending}")

        def find_drawing(picture: str) -> Drawing | None:
            file = self._find(f"{picture}.svg") if picture else find("svg")
            return _drawing(file) if file else None

        if (folder, name) not in self._toys:
            path = find("yaml")
            if path is None:
                return None
            if not self._toys:
                self._sound_names = self._sounds()
            check = FileChecker(path, _read(path))
            self._toys[folder, name] = ToyReader(check, find_drawing, self._sound_names).read(name)
        return self._toys[folder, name]

    def _find(self, name: str) -> Path | None:
        self._files[name] = self._version(name)
        return self._assets.find(f"art/{name}")

    def _version(self, name: str) -> object:
        path = self._assets.find(f"art/{name}")
        try:
            return path and (path, path.stat().st_mtime_ns)
        except OSError:
            return None

    def _forget_changed(self) -> None:
        """Empties the cache if a file has changed, so that an edited toy shows in the next game."""
        if any(self._version(name) != version for name, version in self._files.items()):
            self._toys.clear()
            self._files.clear()

    def _sounds(self) -> list[str]:
        """The names of all sounds, in the form that the speaker takes."""
        names = set()
        for path in self._assets.listing("sounds"):
            if path.suffix:
                names.add(path.stem)
            else:
                names.update(f"{path.name}/{inner.stem}" for inner in self._assets.listing(f"sounds/{path.name}"))
        return sorted(names)


def _read(path: Path) -> bytes:
    try:
        data = read_at_most(path, _MOST_BYTES + 1)
    except OSError as error:
        raise Mistake(path, f"it can't be read ({error.strerror})") from error
    if len(data) > _MOST_BYTES:
        raise Mistake(path, f"it is larger than {_MOST_BYTES // 1000} kB")
    return data


def _drawing(path: Path) -> Drawing:
    try:
        return read_drawing(_read(path))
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
    return Wish(wish.toy, (wish.at - seen.topleft) * scale, wish.width * scale, room, wish.mirrored, shelf)
