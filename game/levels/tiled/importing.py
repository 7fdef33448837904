"""From a Tiled map to a level, which is checked like any other."""

import os
import re
from difflib import get_close_matches
from pathlib import Path

from game.levels import text_cleanup
from game.levels.checker import Checker, tidy
from game.levels.data import KEYS, NAMELESS, check_level
from game.levels.level import Level
from game.levels.problems import LevelError, quoted, unknown
from game.levels.repairs import RepairedText
from game.levels.syntax import parse
from game.levels.tiled.games import LAYOUTS
from game.levels.tiled.origin import without_inherited_names
from game.levels.tiled.tmx import Drawing, read_drawing
from game.levels.tree import Complaint, Node, Pair
from game.levels.vocabulary import among
from game.pictures.finding import file_inside, leads_outside
from game.pictures.inspection import inspect
from game.rules.setup import GAMES, Game

_OWN_PROPERTIES = ("game", "level")
_IN_YAML = ("tiles", "puzzle")
"""The properties that are read as lines of YAML."""
_MOST_PROPERTIES = 1000
_LONGEST_KEY = 40
_ALIKE = 0.75
_ON_THE_NETWORK = re.compile(r"\s*[/\\]{2}")


def import_map(path: Path) -> Level:
    """Raises LevelError, each line of which starts with the file's name."""
    try:
        return _level(read_drawing(path), path)
    except LevelError as error:
        raise LevelError("\n".join(f"{path}: {line}" for line in str(error).split("\n"))) from error


def _level(drawing: Drawing, path: Path) -> Level:
    if len(drawing.properties) > _MOST_PROPERTIES:
        raise LevelError(f"the map has more than {_MOST_PROPERTIES} properties: remove some in Map > Map Properties")
    properties = {among(name, _OWN_PROPERTIES) or name: text for name, text in drawing.properties.items()}
    properties = without_inherited_names(properties, path)
    game = _game(properties.get("game", ""), drawing)
    _check_meanings(game, drawing)
    check = Checker()
    settings = _settings(check, game, properties)
    folder, picture = _backdrop(drawing.backdrop, path.absolute().parent)
    if picture:
        settings["theme"] = Node(picture, path="the image layer")
    fields = settings | LAYOUTS[game].drawn_fields(drawing, settings)
    tree = Node(tuple(Pair(Node(key, path=node.path), node) for key, node in fields.items()), path="the map")
    name = tidy(properties.get("level", "")) or tidy(path.stem) or NAMELESS
    level = check_level(check, game, name, Pair(tree, tree), folder=folder)
    if level is None or check.complaints:
        raise LevelError("\n".join(map(_placed, check.report())))
    return level


def _backdrop(source: str, folder: Path) -> tuple[Path, str]:
    """The level's folder, and the picture's name in it. Tiled names a photo wherever it was picked, as a tileset."""
    if not leads_outside(source):
        return folder, source
    if _ON_THE_NETWORK.match(source):
        raise LevelError(f"the image layer: {quoted(source)} is on another computer: put the picture beside the map")
    file = Path(os.path.normpath(folder / source.replace("\\", "/")))
    is_a_picture = file_inside(file.parent, file.name) and not inspect(file).fault
    return file.parent if is_a_picture else folder, file.name


def _game(named: str, drawing: Drawing) -> Game:
    """If the map names none, its tiles decide."""
    if not named.strip():
        painted = {name for piece in drawing.pieces for name in piece.meaning}
        return next((game for game in GAMES if painted & set(LAYOUTS[game].meanings)), GAMES[-1])
    for game in GAMES:
        if among(named, [game]):
            return game
    raise LevelError(f"the property 'game': {unknown('game', named, GAMES)}")


def _check_meanings(game: Game, drawing: Drawing) -> None:
    meanings = LAYOUTS[game].meanings
    for piece in drawing.pieces:
        if piece.meaning.keys().isdisjoint(meanings):
            advice = f"erase it, hide its layer, or give it the property {meanings[0]!r}"
            raise LevelError(f"{piece.place}: this tile has no meaning in a {game} level: {advice}")


def _settings(check: Checker, game: Game, properties: dict[str, str]) -> dict[str, Node]:
    """An empty property is a default. One of another name is its author's business, unless it looks misspelt."""
    keys = [key for key in KEYS[game] if key not in LAYOUTS[game].drawn_keys]
    texts = {}
    for name, text in properties.items():
        node = Node(text, path=f"the property {quoted(name)}")
        key = among(name, keys)
        if key and text.strip():
            texts[key] = node
        elif not key and _looks_misspelt(name, keys):
            check.complain(node, unknown("property", name, keys))
    return {key: _parsed(check, key, str(node.value)) if key in _IN_YAML else node for key, node in texts.items()}


def _looks_misspelt(name: str, keys: list[str]) -> bool:
    return name not in _OWN_PROPERTIES and bool(get_close_matches(name[:_LONGEST_KEY].lower(), keys, cutoff=_ALIKE))


def _parsed(check: Checker, key: str, text: str) -> Node:
    lines = text_cleanup.split_lines(text)
    repaired = RepairedText(lines, text_cleanup.tab_widths(lines)[0])
    tree, complaints = parse(repaired.lines, len(text), repaired.strips)
    for complaint in complaints:
        check.complain(_in_property(key, complaint.node._replace(value=None)), complaint.message)
    return _in_property(key, Node(()) if tree is None or complaints else tree)


def _in_property(key: str, node: Node) -> Node:
    """The tree, with each part's place in the property as its path."""
    value = node.value
    if isinstance(value, list):
        value = [_in_property(key, item) for item in value]
    elif isinstance(value, tuple):
        value = tuple(Pair(_in_property(key, pair.key), _in_property(key, pair.value), pair.merged) for pair in value)
    return node._replace(value=value, path=f"the property {key!r}, line {node.line}")


def _placed(complaint: Complaint) -> str:
    return f"{complaint.node.path}: {complaint.message}"
