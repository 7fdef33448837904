"""From a Tiled map to a level, which is checked like any other."""

from collections import defaultdict
from difflib import get_close_matches
from math import floor
from pathlib import Path

from game.levels import limits, text_cleanup
from game.levels.checker import Checker, among, tidy
from game.levels.data import KEYS, NAMELESS, check_level
from game.levels.level import Level
from game.levels.problems import LevelError, quoted, unknown
from game.levels.syntax import parse
from game.levels.tiled.tmx import Drawing, Piece, read_drawing
from game.levels.tree import Node, Pair, tree_of
from game.rules.setup import GAMES, Game

_PAINTED = ("strips", "lilies", "spots")
_BELONGS = {"doodle": {"pad"}, "quack": {"lily", "ground"}}
_ROUNDING = 0.5


def import_map(path: Path) -> Level:
    """Raises LevelError, each line of which starts with the file's name."""
    try:
        return _level(read_drawing(path), path.stem)
    except LevelError as error:
        raise LevelError("\n".join(f"{path}: {line}" for line in str(error).split("\n"))) from error


def _level(drawing: Drawing, stem: str) -> Level:
    game, check = _game(drawing), Checker()
    for piece in drawing.pieces:
        if not _BELONGS[game] & set(piece.meaning):
            advice = f"erase it, hide its layer, or give it the property {'pad' if game == 'doodle' else 'lily'!r}"
            raise LevelError(f"{_place(piece)}: this tile has no meaning in a {game} level: {advice}")
    fields = _settings(check, game, drawing.properties)
    fields |= {"strips": _strips(drawing.pieces)} if game == "doodle" else _lilies(drawing)
    tree = Node(tuple(Pair(Node(key, path=node.path), node) for key, node in fields.items()), path="the map")
    name = tidy(drawing.properties.get("level", "")) or tidy(stem) or NAMELESS
    level = check_level(check, game, name, Pair(tree, tree))
    if level is None or check.complaints:
        places = ((node.path or f"the property 'tiles', line {node.line}", text) for node, text in check.complaints)
        raise LevelError("\n".join(f"{place}: {text}" for place, text in places))
    return level


def _game(drawing: Drawing) -> Game:
    named = drawing.properties.get("game")
    if not named:
        return "doodle" if any("pad" in piece.meaning for piece in drawing.pieces) else "quack"
    for game in GAMES:
        if among(named, [game]):
            return game
    raise LevelError(f"the property 'game': {unknown('game', named, GAMES)}")


def _settings(check: Checker, game: Game, properties: dict[str, str]) -> dict[str, Node]:
    """An empty property is a default. One of another name is its author's business, unless it looks like a slip."""
    keys = [key for key in KEYS[game] if key not in _PAINTED]
    fields = {}
    for name, text in properties.items():
        node = Node(text, path=f"the property {quoted(name)}")
        key = among(name, keys)
        if key and text.strip():
            fields[key] = _parsed(check, text) if key == "tiles" else node
        elif not key and name not in ("game", "level") and get_close_matches(name[:40].lower(), keys, cutoff=0.75):
            check.complain(node, unknown("property", name, keys))
    return fields


def _parsed(check: Checker, text: str) -> Node:
    tree, complaints = parse([text_cleanup.mend(line, 2) for line in text_cleanup.split_lines(text)], len(text))
    check.complaints += complaints
    return Node(()) if tree is None or complaints else tree


def _place(piece: Piece) -> str:
    """As Tiled's status bar counts."""
    return f"layer {quoted(piece.layer)} at {floor(piece.x)}, {floor(piece.y)}"


def _strips(pieces: list[Piece]) -> Node:
    """The ramp is the smallest box around all that is painted. Inside it, an empty cell is a gap."""
    cells = {(floor(piece.x), floor(piece.y)): Node(piece.meaning["pad"], path=_place(piece)) for piece in pieces}
    if not cells:
        raise LevelError("no pad is to be seen: paint some from the ramp tileset, on a visible layer")
    xs, ys = zip(*cells, strict=True)
    width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    if width not in limits.CELLS or height not in limits.STRIPS:
        allowed = f"{limits.span(limits.CELLS)} cells wide and {limits.span(limits.STRIPS)} strips high"
        raise LevelError(f"what is painted is {width} wide and {height} high, but a ramp is {allowed}")
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    strips = [Node([cells.get((x, y), Node(".")) for x in columns], path=f"the row at y = {y}") for y in rows]
    return Node(strips, path="the ramp")


def _lilies(drawing: Drawing) -> dict[str, Node]:
    """A lily on the water keeps its place; one on the shore is placed by the game."""
    water = [(piece.x, piece.y) for piece in drawing.pieces if piece.meaning.get("ground") == "water"]
    xs, ys = zip(*(water or [(0.5, 0.5), (drawing.width - 0.5, drawing.height - 0.5)]), strict=True)
    found: dict[str, list[tuple[int, int] | None]] = defaultdict(list)
    for piece in drawing.pieces:
        if "lily" in piece.meaning:
            across, down = _percent(piece.x, min(xs), max(xs)), _percent(piece.y, min(ys), max(ys))
            found[piece.meaning["lily"]].append(None if across is None or down is None else (across, down))
    if not found:
        raise LevelError("no lily or pad is to be seen: place some from one of our tilesets, on a visible layer")
    for colour, spots in found.items():
        if any(spots) and not all(spots):
            raise LevelError(f"the {quoted(colour)} lilies must be all on the water, or all on the shore")
    return {
        "lilies": tree_of({colour: len(spots) for colour, spots in found.items()}, "lilies"),
        "spots": tree_of({colour: spots for colour, spots in found.items() if all(spots)}, "spots"),
    }


def _percent(position: float, first: float, last: float) -> int | None:
    """How far across the tiles whose centres run from `first` to `last`; None if outside them."""
    percent = 100 * (position - first + 0.5) / (last - first + 1)
    return round(percent) if -_ROUNDING < percent < 100 + _ROUNDING else None
