"""A level as plain data: what a game record holds, and what `check --json` prints."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.levels import limits, ponds, puzzles, ramps
from game.levels.checker import Checker, key_of, pairs_in, tidy
from game.levels.level import Level
from game.levels.pictures import check_theme
from game.levels.problems import LevelError, quoted
from game.levels.tree import Node, Pair, tree_of
from game.levels.vocabulary import among, meaning
from game.rules.doodle.tiles import KINDS
from game.rules.quack.board import COLOURS
from game.rules.setup import GAMES, VARIANTS, Game

FORMAT = 1
NAMELESS = "custom"


class LevelFormat(NamedTuple):
    """How the levels of one game are written."""

    keys: tuple[str, ...]
    required: str
    pieces_key: str
    pieces: tuple[str, ...]
    """The names that stand below that key."""
    read: Callable[[Checker, dict[str, Node], str], Level]
    write: Callable[[Level], dict[str, object]]
    """Both leave the keys that the games share to this file."""
    unwritten: dict[str, object]
    """The defaults that `write` leaves out."""


FORMATS: dict[Game, LevelFormat] = {
    "doodle": LevelFormat(ramps.KEYS, "strips", "tiles", tuple(KINDS), ramps.read, ramps.write, ramps.UNWRITTEN),
    "quack": LevelFormat(ponds.KEYS, "lilies", "lilies", COLOURS, ponds.read, ponds.write, {}),
}
KEYS = {game: form.keys for game, form in FORMATS.items()}
ALL_KEYS = tuple(dict.fromkeys(("format", *GAMES, *ramps.KEYS, *ponds.KEYS, *ramps.TILE_KEYS, *puzzles.KEYS)))
GAME_BY_REQUIRED_KEY = {form.required: game for game, form in FORMATS.items()}


def check_level(
    check: Checker, game: Game, name: str, pair: Pair, in_record: bool = False, folder: Path | None = None
) -> Level | None:
    """The level, or None after complaints. `folder` is that of its file. A record names its level itself."""
    faults = check.faults
    form = FORMATS[game]
    what = "the level" if in_record else f"the level {quoted(name)}"
    other = game_by_keys(pair.value)
    if other and other != game:
        advice = "" if in_record else f": move it below '{other}:'"
        check.complain(pair.key, f"{what} has '{FORMATS[other].required}', so it is a level of the other game{advice}")
        return None
    if pairs_in(pair.value) is None and pair.value.value and not in_record:
        advice = f"below its name, and indented further, write '{form.required}:' and then the {form.required}"
        check.complain(pair.value, f"{what} needs '{form.required}': {advice}; or put a '#' before a note")
        return None
    keys = (*form.keys, "name") if in_record else form.keys
    node = _without_misplaced_keys(check, pair.value, form)
    fields = check.fields(node, what, f"'{form.required}: ...', indented below its name", keys)
    if form.required not in fields and other is None and pairs_in(pair.value) is not None:
        check.complain(pair.key, f"{what} needs '{form.required}'")
    if "name" in fields:
        name = check.text(fields["name"], "the name") or name
    if len(name) not in limits.NAME_LENGTH:
        check.complain(pair.key, f"a level's name must have {limits.span(limits.NAME_LENGTH)} letters")
    title = check.text(fields["title"], "the title") if "title" in fields else None
    theme = _theme(check, game, fields["theme"], in_record, folder) if "theme" in fields else None
    about = check.text(fields["about"], "about") if "about" in fields else None
    author = check.text(fields["author"], "the author") if "author" in fields else None
    variant = check.choice(fields["variant"], "variant", VARIANTS[game]) if "variant" in fields else None
    level = form.read(check, fields, name)
    if check.faults > faults:
        return None
    if variant and level.is_puzzle and variant != level.usual_variant:
        check.warn(fields["variant"], "a puzzle has no bag, so its variant changes nothing: remove it")
    return replace(
        level,
        title=title or name,
        theme=theme or "",
        about=about or "",
        author=author or "",
        variant=variant or "",
        folder=folder,
    )


def _without_misplaced_keys(check: Checker, node: Node, form: LevelFormat) -> Node:
    """Complains of the keys that are right in themselves, but are indented too far or not far enough."""
    if not isinstance(node.value, tuple):
        return node
    own = []
    for pair in node.value:
        name = pair.key.value
        if not isinstance(name, str) or meaning(name, form.keys):
            own.append(pair)
        elif isinstance(pair.value.value, tuple) and game_by_keys(pair.value):
            check.complain(pair.key, f"the level {quoted(name)} is inside another: line it up with the other levels")
        elif "puzzle" in form.keys and among(name, ("from", "holds")):
            check.complain(pair.key, f"{quoted(name)} belongs below a line 'puzzle:', and indented further")
        elif meaning(name, form.pieces):
            check.complain(pair.key, f"{quoted(name)} belongs below a line '{form.pieces_key}:', and indented further")
        else:
            own.append(pair)
    return node._replace(value=tuple(own))


def game_by_keys(level: Node) -> Game | None:
    """The game whose required key a level has, if that is only one."""
    required = {key_of(pair, GAME_BY_REQUIRED_KEY) for pair in pairs_in(level) or ()}
    games = [game for key, game in GAME_BY_REQUIRED_KEY.items() if key in required]
    return games[0] if len(games) == 1 else None


def _theme(check: Checker, game: Game, node: Node, in_record: bool, folder: Path | None) -> str | None:
    """A record's theme may have gone, or may come back, so it is looked for only when it is shown."""
    if in_record:
        return tidy(node.value) if isinstance(node.value, str) else None
    return check_theme(check, game, node, folder)


def level_from_data(game: Game, data: object, name: str = NAMELESS) -> Level:
    """Reads the `level` of a record; `name` serves if it has none. Raises LevelError."""
    check = Checker()
    tree = tree_of(data, "level")
    level = check_level(check, game, name, Pair(tree, tree), in_record=True)
    if level is None:
        raise LevelError("\n".join(f"{node.path}: {message}" for node, message in check.report()))
    return level


def level_to_data(level: Level) -> dict[str, object]:
    """What stands below the level's name in a levels file."""
    data: dict[str, object] = {"title": level.title}
    optional = {"theme": level.theme, "about": level.about, "author": level.author, "variant": level.variant}
    data |= {key: text for key, text in optional.items() if text}
    return data | FORMATS[level.game].write(level)


def file_to_data(levels: Sequence[Level]) -> dict[str, object]:
    """With every default filled in."""
    data: dict[str, object] = {"format": FORMAT}
    for game in GAMES:
        data[game] = {level.name: with_defaults(level) for level in levels if level.game == game}
    return data


def with_defaults(level: Level) -> dict[str, object]:
    data = level_to_data(level)
    return data | {key: value for key, value in FORMATS[level.game].unwritten.items() if key not in data}
